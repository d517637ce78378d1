const LocalAuthentication = require("expo-local-authentication");
const SecureStore = require("expo-secure-store");
const { createElement, useEffect, useState } = require("react");
const { AppState } = require("react-native");
const { act, create } = require("react-test-renderer");
const { phone } = require("unlocksim");

let heard;
const heardSinceLoading = [];
AppState.addEventListener("change", (state) => heardSinceLoading.push(state));

beforeEach(() => {
  heard = [];
  AppState.addEventListener("change", (state) => heard.push(state));
});

test.each([
  [["the user leaves the app"], ["inactive", "background"]],
  [["the user leaves the app and comes back"], ["inactive", "background", "active"]],
  [["the stranger enrolls"], ["inactive", "background", "active"]],
  [
    ["the user leaves the app", "the stranger enrolls"],
    ["inactive", "background"],
  ],
  [["the user opens the phone's settings"], ["inactive", "background"]],
  [
    ["the app switcher opens", "the user opens the app"],
    ["inactive", "active"],
  ],
  [
    ["the user locks the phone", "the user enters the passcode"],
    ["inactive", "background", "active"],
  ],
  [["the phone locks itself after 1 minute", "59 seconds pass"], []],
  [
    ["the phone locks itself after 1 minute", "1 minute passes"],
    ["inactive", "background"],
  ],
])("what %j tells the app", async (steps, expected) => {
  for (const step of steps) await phone.apply(step);

  expect(heard).toEqual(expected);
  expect(AppState.currentState).toBe(expected.at(-1) ?? "active");
});

test("the app is inactive during its prompt, and active again only after the answer", async () => {
  await LocalAuthentication.authenticateAsync();
  expect(heard).toEqual(["inactive"]);

  await phone.settle();
  expect(heard).toEqual(["inactive", "active"]);
});

test("a blocking read tells of its prompt afterwards", async () => {
  SecureStore.setItem("token", "secret", { requireAuthentication: true });
  SecureStore.getItem("token");
  expect(heard).toEqual([]);

  await phone.settle();
  expect(heard).toEqual(["inactive", "active"]);
});

test("the phone can be slow to make the app active", async () => {
  await phone.apply("the app becomes active 2 seconds after a prompt");
  await LocalAuthentication.authenticateAsync();
  await phone.apply("1999 ms pass");
  expect(AppState.currentState).toBe("inactive");

  await phone.apply("1 ms passes");
  expect(AppState.currentState).toBe("active");
});

test.each([
  "the user leaves the app",
  "the user locks the phone",
])("an open prompt ends before the app hears that %s", async (step) => {
  phone.leavePromptsOpen();
  LocalAuthentication.authenticateAsync().then(({ error }) => heard.push(error));
  await phone.apply(step);

  expect(heard).toEqual(["inactive", "system_cancel", "background"]);
});

test.each([
  [["the user locks the phone"]],
  [["the phone locks itself after 1 minute", "1 hour passes"]],
])("the app can still use the keychain as it leaves for %j", async (steps) => {
  AppState.addEventListener("change", (state) => state === "background" && SecureStore.setItemAsync("left", "yes"));
  for (const step of steps) await phone.apply(step);
  await expect(SecureStore.getItemAsync("left")).rejects.toThrow("User interaction is not allowed.");

  await phone.apply("the user enters the passcode");
  expect(await SecureStore.getItemAsync("left")).toBe("yes");
});

test.each([
  "the user leaves the app and comes back",
  "the user locks the phone",
])("no prompt opens from the background when %s", async (step) => {
  AppState.addEventListener("change", (state) => state === "background" && LocalAuthentication.authenticateAsync());
  await phone.apply(step);

  expect(phone.promptCount).toBe(0);
});

test("a process that has ended hears nothing more", async () => {
  await phone.apply("the app is force-quit");
  await phone.apply("the user opens the app");
  await phone.apply("the user leaves the app");

  expect(heard).toEqual([]);
});

test("a process that ends at its prompt is never answered, and holds up no later call", async () => {
  await SecureStore.setItemAsync("token", "secret", { requireAuthentication: true });
  phone.leavePromptsOpen();
  const ended = jest.fn();
  SecureStore.getItemAsync("token").then(ended, ended);
  await phone.apply("the app is force-quit");

  expect(ended).not.toHaveBeenCalled();
  expect(await SecureStore.getItemAsync("other")).toBeNull();
});

test("after a restart the app starts in front only once the phone is unlocked", async () => {
  await phone.apply("the phone restarts");
  expect(AppState.currentState).toBe("background");

  await phone.apply("the user enters the passcode");
  expect(AppState.currentState).toBe("active");
});

test("a slow return from a prompt also comes in real time", async () => {
  await phone.apply("the app becomes active 20 ms after a prompt");
  await LocalAuthentication.authenticateAsync();

  expect(await new Promise((resolve) => AppState.addEventListener("change", resolve))).toBe("active");
});

test("a listener from the file's loading hears every test", async () => {
  heardSinceLoading.length = 0;
  await phone.apply("the app switcher opens");

  expect(heardSinceLoading).toEqual(["inactive"]);
});

test("a listener that is removed hears nothing", async () => {
  const listener = jest.fn();
  AppState.addEventListener("change", listener).remove();
  await phone.apply("the user leaves the app");

  expect(listener).not.toHaveBeenCalled();
});

test("an app that prompts whenever it becomes active is caught in its loop", async () => {
  AppState.addEventListener("change", (state) => state === "active" && LocalAuthentication.authenticateAsync());

  await expect(phone.apply("the user leaves the app and comes back")).rejects.toThrow("The app prompts in a loop");
});

test("React renders each state, with no act in the test and no warning", async () => {
  const warnings = jest.spyOn(console, "error");
  const rendered = [];
  function App() {
    const [state, setState] = useState(AppState.currentState);
    useEffect(() => AppState.addEventListener("change", setState).remove, []);
    useEffect(() => void rendered.push(state), [state]);
    return null;
  }
  act(() => void create(createElement(App)));
  await phone.apply("the user leaves the app and comes back");
  await LocalAuthentication.authenticateAsync();
  await phone.settle();

  expect(rendered).toEqual(["active", "inactive", "background", "active", "inactive", "active"]);
  expect(warnings).not.toHaveBeenCalled();
});

test("the phone stays the same when the modules are loaded again", async () => {
  await SecureStore.setItemAsync("token", "secret");
  jest.resetModules();

  expect(await require("expo-secure-store").getItemAsync("token")).toBe("secret");
});
