const LocalAuthentication = require("expo-local-authentication");
const SecureStore = require("expo-secure-store");
const { phone } = require("unlocksim");

test.each(["first", "second"])("the %s test has a fresh phone", async () => {
  expect(await SecureStore.getItemAsync("token")).toBeNull();
  expect(await LocalAuthentication.authenticateAsync()).toEqual({ success: true });
  expect(phone.promptCount).toBe(1);

  await SecureStore.setItemAsync("token", "secret");
  phone.answerPromptsWith("the prompt is canceled");
  await phone.apply("the user locks the phone");
});

test("a reset gives one in the middle of a test", async () => {
  await SecureStore.setItemAsync("token", "secret");
  phone.reset();

  expect(await SecureStore.getItemAsync("token")).toBeNull();
});

test.each([
  ["the stranger enrollz", "the stranger enrolls"],
  ["a scan fails", "the prompt, the phone"],
  ["the owner is scanned", "is not possible now"],
  ["the user signs out", "Call your own code"],
  ["an Android phone", "Choose an iPhone"],
])("the step %s is refused with the reason", async (step, reason) => {
  await expect(phone.apply(step)).rejects.toThrow(reason);
});

test("a prompt that is left open waits for a step, or for an answer", async () => {
  phone.leavePromptsOpen();
  const first = LocalAuthentication.authenticateAsync();
  await phone.settle();
  expect(phone.hasOpenPrompt).toBe(true);
  await phone.apply("the prompt is canceled");
  expect(await first).toEqual({ success: false, error: "user_cancel" });

  const second = LocalAuthentication.authenticateAsync();
  phone.answerPromptsWith("the owner is scanned");
  expect(await second).toEqual({ success: true });
});

test.each([
  "the owner is scanned",
  "1 second passes",
])("a keypad that %j cannot end is canceled with a warning", async (answer) => {
  phone.answerPromptsWith(answer);
  const warnings = jest.spyOn(console, "warn").mockImplementation(() => {});
  await phone.apply("all enrollments are removed");

  expect(await LocalAuthentication.authenticateAsync()).toEqual({ success: false, error: "user_cancel" });
  expect(warnings).toHaveBeenCalledWith(expect.stringContaining("A prompt was canceled unanswered."));
  warnings.mockRestore();
});

test("a step that a reset has overtaken does not reach the fresh phone", async () => {
  phone.apply("the user locks the phone");
  await new Promise(setImmediate);
  phone.reset();
  await phone.settle();
  await phone.settle();

  expect(await LocalAuthentication.authenticateAsync()).toEqual({ success: true });
});

test("a test may mock the file system", async () => {
  const fs = require("node:fs");
  const spies = ["readSync", "writeSync", "writeFileSync"].map((name) => jest.spyOn(fs, name).mockReturnValue(0));
  const value = SecureStore.getItem("token");
  for (const spy of spies) spy.mockRestore();

  expect(value).toBeNull();
});

test("a step is left out where it is not possible, but only if it says so", async () => {
  await expect(phone.apply("the prompt is canceled")).rejects.toThrow("is not possible now");
  await phone.apply("the prompt is canceled if possible");
  await phone.apply("the user locks the phone if possible");

  await expect(phone.apply("the user opens the app")).rejects.toThrow("is not possible now");
});

test("a step that is left out does not begin the run", async () => {
  await phone.apply("the prompt is canceled if possible");
  await phone.apply("an iPhone with Touch ID");

  expect(await LocalAuthentication.supportedAuthenticationTypesAsync()).toEqual([
    LocalAuthentication.AuthenticationType.FINGERPRINT,
  ]);
});

test('an answer with "if possible" is given whole', async () => {
  const { AppState } = require("react-native");
  phone.answerPromptsWith("the user leaves the app and comes back if possible");
  await require("expo-local-authentication").authenticateAsync();
  await phone.settle();

  expect(AppState.currentState).toBe("active");
});
