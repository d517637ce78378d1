const fs = require("node:fs");
const path = require("node:path");
const { Project, root } = require("./support/project");

const manual = fs.readFileSync(path.join(root, "docs/react-native.md"), "utf8");
const manualsAdapter = [...manual.matchAll(/```js\n(.*?)```/gs)].at(-1)[1];
const manualsBundling = /^esbuild .*/m.exec(manual)[0];

function run(files, steps) {
  const lines = steps.map((step) => `    ${step}`).join("\n");
  const project = new Project({ ...files, "a.feature": `Feature: Guest\n  Scenario: Steps\n${lines}` });
  return project.shell(`${manualsBundling} && "$UNLOCKSIM" run a.feature --app "node --enable-source-maps guest.cjs"`);
}

/** A guest that shows what its code has noted, and has a button for each of its actions. */
function notingGuest(actions, prelude = "") {
  return {
    "adapter.js": `import { button, start, text } from "unlocksim/guest";
      import AsyncStorage from "@react-native-async-storage/async-storage";
      import * as LocalAuthentication from "expo-local-authentication";
      import * as SecureStore from "expo-secure-store";
      import { Alert, AppState } from "react-native";
      import * as Native from "react-native";
      const notes = [AppState.currentState];
      const note = (what) => notes.push(what);
      AppState.addEventListener("change", note);
      ${prelude}
      const buttons = Object.entries(${actions}).map(([label, action]) => button(label, action));
      start({ title: "Notes", screen: () => [text("[" + notes.join(" ") + "]"), ...buttons] });`,
  };
}

const passing = { status: 0, output: expect.stringContaining("1 passed") };

test("the manual's adapter holds a hook, and a flaw in it breaks the guarantee", () => {
  const hook = `import { authenticateAsync } from "expo-local-authentication";
    import { useEffect, useState } from "react";
    import { AppState } from "react-native";
    export function useLock() {
      const [isLocked, setIsLocked] = useState(true);
      useEffect(() => AppState.addEventListener("change", (state) => state === "background" && setIsLocked(true)).remove, []);
      return { isLocked, unlock: async () => setIsLocked(!(await authenticateAsync()).success) };
    }`;

  const result = run({ "adapter.js": manualsAdapter, "use-lock.js": hook }, [
    "Given biometric unlock is set up",
    "When the user leaves the app and comes back",
    "Then the vault is closed",
    "When the stranger enrolls",
    "And the stranger opens the app",
    "And the stranger asks for biometric unlock",
    "And the stranger is scanned",
    "Then the entry guarantee is broken",
  ]);
  expect(result).toEqual(passing);
});

test("the example needs the password after a restart, and not before", () => {
  const adapter = path.join(root, "Sources/Libraries/ReactNativeExample/adapter.ts");

  const result = run({ "adapter.js": `import ${JSON.stringify(adapter)};` }, [
    "Given biometric unlock is set up",
    "When the app is force-quit",
    "And the user opens the app",
    "And the owner is scanned",
    "Then the vault is open",
    "When the phone restarts",
    "And the user enters the passcode",
    "And the user opens the app",
    'Then the screen shows "Enter your password."',
  ]);
  expect(result).toEqual(passing);
});

test("a prompt's result comes while the app is inactive", () => {
  const guest = notingGuest("{ Ask: async () => note((await LocalAuthentication.authenticateAsync()).error) }");

  const result = run(guest, [
    "When the user opens the app",
    'And the user taps "Ask"',
    "And the prompt is canceled",
    'Then the screen shows "[active inactive user_cancel active]"',
  ]);
  expect(result).toEqual(passing);
});

test("a guest's time zone is the phone's", () => {
  const guest = notingGuest("{ Hour: () => note(new Date().getHours()) }");
  const moved = (hours) => [`And the time zone changes by ${hours} hours`, "And the user opens the app"];
  const start = ["When the user opens the app", 'And the user taps "Hour"'];

  const check = 'Then the screen shows "[active 8 inactive background active 17]"';
  expect(run(guest, [...start, ...moved(9), 'And the user taps "Hour"', check])).toEqual(passing);
  expect(run(guest, [...start, ...moved(15), "Then the vault is closed"]).output).toContain("no such time zone");
});

test("a blocking read holds all else back until its prompt has ended", () => {
  const guest = notingGuest(
    '{ Read: () => note(SecureStore.getItem("key")) }',
    'SecureStore.setItem("key", "value", { requireAuthentication: true });',
  );

  const result = run(guest, [
    "When the user opens the app",
    'And the user taps "Read"',
    "And the owner is scanned",
    'Then the screen shows "[active value inactive active]"',
  ]);
  expect(result).toEqual(passing);
});

test("clocks and timers follow the phone, and wait while the app is suspended", () => {
  const guest = notingGuest(
    "{}",
    "const began = Date.now(); setInterval(() => note(new Date() - began + '/' + performance.now()), 60000);",
  );

  const result = run(guest, [
    "When the user opens the app",
    "And 1 minute passes",
    "And the user leaves the app",
    "And 9 minutes pass",
    "And the user opens the app",
    'Then the screen shows "[active 60000/60000 inactive background 600000/600000 active]"',
  ]);
  expect(result).toEqual(passing);
});

test("AsyncStorage is in the container, and work on other threads is waited for", () => {
  const guest = notingGuest(
    '{ Store: () => require("crypto").scrypt("a", "b", 8, () => AsyncStorage.setItem("key", "kept")) }',
    'import("expo-secure-store").then(() => AsyncStorage.getItem("key")).then(note);',
  );

  const result = run(guest, [
    "When the user opens the app",
    'And the user taps "Store"',
    "And the app is force-quit",
    "And the user opens the app",
    'Then the screen shows "[active kept]"',
  ]);
  expect(result).toEqual(passing);
});

test("an app that is launched in the background starts there", () => {
  const result = run(notingGuest("{}"), [
    "When the app is launched in the background",
    "And the user opens the app",
    'Then the screen shows "[background active]"',
  ]);
  expect(result).toEqual(passing);
});

test.each([
  ["uses what is not covered, and catches the error", "try { Alert.alert() } catch {}", "react-native's Alert"],
  ["uses it through a namespace", "try { Native.Alert.alert() } catch {}", "react-native's Alert"],
  ["throws", 'throw new Error("Its own words")', "Its own words"],
])("the step does not pass if the guest %s", (_what, code, cause) => {
  const steps = ["When the user opens the app", 'And the user taps "Go"', 'Then the screen shows "[active]"'];

  const { status, output } = run(notingGuest(`{ Go() { ${code} } }`), steps);
  expect(status).not.toBe(0);
  expect(output).toContain(cause);
});
