// This import comes before the app's own, which then get the simulated phone.

import { createElement, useState } from "react";
import { create } from "react-test-renderer";
import { account, bootID, button, type Element, passwordField, start, text, useScreen } from "unlocksim/guest";
import type { Environment } from "./unlock-orchestrator";
import { EnvironmentContext, type UseAppUnlockResult, useAppUnlock } from "./use-app-unlock";

const environment: Environment = {
  signIn: account.signIn,
  accessWasWithdrawn: async () => ["password-changed", "blocked"].includes(await account.status()),
  bootID,
};

function lockScreen(lock: UseAppUnlockResult): Element[] {
  const password = passwordField("Password", lock.unlockWithPassword);
  if (lock.state !== "LOCKED") return [text("Enter your password."), password];
  return [text("The vault is locked."), password, button("Use Face ID", lock.unlockWithBiometric, "unlock")];
}

function useSetting(lock: UseAppUnlockResult): Element {
  const [asksForPassword, setAsksForPassword] = useState(false);
  if (lock.enabled) return button("Turn Off Face ID", lock.disable, "disable");
  if (!asksForPassword) return button("Turn On Face ID", () => setAsksForPassword(true), "enable");
  return passwordField("Confirm your password", (password) => {
    setAsksForPassword(false);
    lock.enable(password);
  });
}

function App(): null {
  const lock = useAppUnlock();
  const setting = useSetting(lock);
  const page = lock.secret === undefined ? lockScreen(lock) : [text(lock.secret), setting];
  if (lock.error) page.push(text(lock.error.message));
  useScreen(lock.isCovered ? [] : page);
  return null;
}

start({ title: "Vault" });
create(createElement(EnvironmentContext.Provider, { value: environment }, createElement(App)));
