import { createElement } from "react";
import { act, create, type ReactTestRenderer } from "react-test-renderer";
import { phone } from "unlocksim";
import { biometricService } from "./biometric-service";
import type { Environment } from "./unlock-orchestrator";
import { EnvironmentContext, type UseAppUnlockResult, useAppUnlock } from "./use-app-unlock";

// The server and the app's own native module stay the team's to mock.
const environment: Environment = {
  async signIn(password) {
    if (password !== "correct horse") throw new Error("wrong");
    return "the vault's secret";
  },
  accessWasWithdrawn: async () => false,
  bootID: () => phone.bootID,
};

let lock: UseAppUnlockResult;
let app: ReactTestRenderer;

function App() {
  lock = useAppUnlock();
  return null;
}

async function launch() {
  act(() => {
    app = create(createElement(EnvironmentContext.Provider, { value: environment }, createElement(App)));
  });
  await phone.settle();
}

function quit() {
  act(() => app.unmount());
}

async function comeBackAfter(time: string) {
  await phone.apply("the user leaves the app");
  await phone.apply(`${time} pass`);
  await phone.apply("the user opens the app");
}

beforeEach(async () => {
  jest.useFakeTimers();
  await launch();
  await act(() => lock.unlockWithPassword("correct horse"));
  await act(() => lock.enable("correct horse"));
});

afterEach(quit);

test("the owner gets back in with one scan", async () => {
  const promptsBefore = phone.promptCount;
  await phone.apply("the user locks the phone");
  expect(lock.secret).toBeUndefined();

  await phone.apply("the user enters the passcode");
  expect(lock.secret).toBe("the vault's secret");
  expect(phone.promptCount).toBe(promptsBefore + 1);
});

test("revocation: a newly enrolled face does not get in", async () => {
  await phone.apply("the user leaves the app");
  await phone.apply("the stranger enrolls");
  phone.answerPromptsWith("the stranger is scanned");
  await phone.apply("the user opens the app");

  expect(lock.state).toBe("REVOKED");
  expect(lock.enabled).toBe(false);
});

test("lockout: after three failures, not even the owner's scan opens it", async () => {
  phone.answerPromptsWith("the prompt fails with authenticationFailed");
  await phone.apply("the user leaves the app and comes back");
  await act(() => lock.unlockWithBiometric());
  expect(lock.state).toBe("LOCKED");
  await act(() => lock.unlockWithBiometric());

  phone.answerPromptsWith("the owner is scanned");
  await phone.apply("the user leaves the app and comes back");
  expect(lock.state).toBe("REQUIRE_PASSWORD");
  expect(lock.failedAttempts).toBe(3);
});

test("a canceled prompt is no failure", async () => {
  phone.answerPromptsWith("the prompt is canceled");
  await phone.apply("the user leaves the app and comes back");

  expect(lock.error?.code).toBe("ERR-107-031");
  expect(lock.failedAttempts).toBe(0);
});

test("timeout: a scan serves for 30 minutes and no longer", async () => {
  await comeBackAfter("30 minutes");
  expect(lock.state).toBe("UNLOCKED");

  await comeBackAfter("30 minutes and 1 ms");
  expect(lock.state).toBe("REQUIRE_PASSWORD");
});

test("setting the clock back does not undo the timeout", async () => {
  await phone.apply("the user leaves the app");
  await phone.apply("1 hour passes");
  await phone.apply("the clock is set back 1 hour");
  await phone.apply("the user opens the app");

  expect(lock.state).toBe("REQUIRE_PASSWORD");
});

test("restart: the password is needed after the phone restarts, and not after the app does", async () => {
  quit();
  await phone.apply("the app is force-quit");
  await launch();
  expect(lock.state).toBe("UNLOCKED");

  quit();
  await phone.apply("the phone restarts");
  await phone.apply("the user enters the passcode");
  await launch();
  expect(lock.state).toBe("REQUIRE_PASSWORD");
});

test("a reinstall turns biometric unlock off", async () => {
  quit();
  await phone.apply("the app is reinstalled");
  await launch();

  expect(lock.state).toBe("REQUIRE_PASSWORD");
});

test("a denied permission leaves no capability", async () => {
  await phone.apply("Face ID permission is denied");

  expect(await biometricService.getCapability()).toMatchObject({ available: false, biometryType: "FACE_ID" });
});
