const LocalAuthentication = require("expo-local-authentication");
const { phone } = require("unlocksim");
const { callsDuring } = require("./support/calls");

const lockOut = "another app's prompt misses 5 times";

test.each([
  ["an iPhone with Face ID", true, true, [2], 3],
  ["an iPhone with Touch ID", true, true, [1], 3],
  ["a phone with no sensor", false, false, [], 1],
  ["all enrollments are removed", true, false, [2], 1],
  ["Face ID permission is denied", false, false, [2], 1],
  ["the passcode is removed", true, false, [2], 0],
  [lockOut, true, true, [2], 1],
])("what the preflights give after: %s", async (step, hasHardware, isEnrolled, types, level) => {
  await phone.apply(step);

  expect(await LocalAuthentication.hasHardwareAsync()).toBe(hasHardware);
  expect(await LocalAuthentication.isEnrolledAsync()).toBe(isEnrolled);
  expect(await LocalAuthentication.supportedAuthenticationTypesAsync()).toEqual(types);
  expect(await LocalAuthentication.getEnrolledLevelAsync()).toBe(level);
  expect(phone.promptCount).toBe(0);
});

test("the owner's scan succeeds", async () => {
  expect(await LocalAuthentication.authenticateAsync()).toStrictEqual({ success: true });
  expect(phone.promptCount).toBe(1);
});

test.each([
  ["the prompt fails with authenticationFailed", "authentication_failed"],
  ["the prompt is canceled", "user_cancel"],
  ["the prompt fails with userFallback", "user_fallback"],
  ["the prompt is interrupted", "system_cancel"],
  ["the user leaves the app", "system_cancel"],
  ["the prompt fails with appCancel", "app_cancel"],
  ["the prompt fails with invalidContext", "invalid_context"],
])("a prompt that ends with: %s", async (answer, error) => {
  phone.answerPromptsWith(answer);

  const result = await LocalAuthentication.authenticateAsync({ disableDeviceFallback: true });
  expect(result).toStrictEqual({ success: false, error });
});

test.each([
  ["the passcode is removed", "passcode_not_set"],
  ["Face ID permission is denied", "not_available"],
  ["all enrollments are removed", "not_enrolled"],
  [lockOut, "lockout"],
  ["the user leaves the app", "unknown: -1004, User interaction required."],
])("no prompt opens after: %s", async (step, error) => {
  await phone.apply(step);

  const result = await LocalAuthentication.authenticateAsync({ disableDeviceFallback: true });
  expect(result).toStrictEqual({ success: false, error });
  expect(phone.promptCount).toBe(0);
});

test("the stranger never gets in, and ends by locking the sensor", async () => {
  phone.answerPromptsWith("the stranger is scanned");
  const errors = [];
  for (let tries = 0; tries < 5; tries++) {
    errors.push((await LocalAuthentication.authenticateAsync({ disableDeviceFallback: true })).error);
  }

  expect(errors).not.toContain(undefined);
  expect(errors.at(-1)).toBe("lockout");
});

test("the passcode serves unless the fallback is disabled", async () => {
  await phone.apply(lockOut);
  phone.answerPromptsWith("the passcode is entered at the prompt");

  expect((await LocalAuthentication.authenticateAsync()).success).toBe(true);
});

test("the prompt gets the policy and the titles", async () => {
  const options = { promptMessage: "Why", cancelLabel: "No", fallbackLabel: "", disableDeviceFallback: true };
  const calls = await callsDuring(() => LocalAuthentication.authenticateAsync(options));

  expect(calls.at(-1)).toEqual({
    method: "la.evaluatePolicy",
    policy: "deviceOwnerAuthenticationWithBiometrics",
    reason: "Why",
    cancelTitle: "No",
    fallbackTitle: "",
  });
});

test("a second prompt ends the first", async () => {
  const both = [LocalAuthentication.authenticateAsync(), LocalAuthentication.authenticateAsync()];

  expect(await Promise.all(both)).toEqual([{ success: false, error: "system_cancel" }, { success: true }]);
});

test("an empty message is refused", async () => {
  await expect(LocalAuthentication.authenticateAsync({ promptMessage: "" })).rejects.toThrow("non-empty string");
});

test("a prompt cannot be canceled on iOS", async () => {
  await expect(LocalAuthentication.cancelAuthenticate()).rejects.toMatchObject({ code: "ERR_UNAVAILABLE" });
});
