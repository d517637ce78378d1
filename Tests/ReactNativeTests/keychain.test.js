const Keychain = require("react-native-keychain");
const { phone } = require("unlocksim");
const { callsDuring } = require("./support/calls");

const { ACCESS_CONTROL, ACCESSIBLE, AUTHENTICATION_TYPE } = Keychain;
const guarded = { accessControl: ACCESS_CONTROL.BIOMETRY_CURRENT_SET };
const lockOut = "another app's prompt misses 5 times";

test("a password is stored under the bundle's id, and comes back", async () => {
  expect(await Keychain.getGenericPassword()).toBe(false);

  const stored = await Keychain.setGenericPassword("me", "sécret");
  expect(stored).toStrictEqual({ service: "simulated.app", storage: "keychain" });
  expect(await Keychain.getGenericPassword()).toStrictEqual({ ...stored, username: "me", password: "sécret" });
});

test("a service has one item, whatever the user name", async () => {
  await Keychain.setGenericPassword("old", "1", { service: "own" });
  await Keychain.setGenericPassword("new", "2", { service: "own" });

  expect(await Keychain.getAllGenericPasswordServices()).toEqual(["own"]);
  expect(await Keychain.getGenericPassword("own")).toMatchObject({ username: "new" });
});

test("the default class is AfterFirstUnlock", async () => {
  await Keychain.setGenericPassword("me", "secret");
  await phone.apply("the user locks the phone");
  expect(await Keychain.getGenericPassword()).toMatchObject({ password: "secret" });

  await phone.apply("the phone restarts");
  await expect(Keychain.getGenericPassword()).rejects.toMatchObject({
    code: "E_AUTH_INTERACTION_NOT_ALLOWED",
    message: "User interaction is not allowed.",
  });
});

test("with no passcode, a guarded write is rejected after the old item has gone", async () => {
  await Keychain.setGenericPassword("me", "old");
  await phone.apply("the passcode is removed");

  await expect(Keychain.setGenericPassword("me", "new", guarded)).rejects.toMatchObject({ code: "E_PASSCODE_NOT_SET" });
  expect(await Keychain.getGenericPassword()).toBe(false);
});

test.each([
  ["USER_PRESENCE", 1],
  ["BIOMETRY_ANY", 2],
  ["BIOMETRY_CURRENT_SET", 8],
  ["DEVICE_PASSCODE", 16],
  ["BIOMETRY_ANY_OR_DEVICE_PASSCODE", 16402],
  ["BIOMETRY_CURRENT_SET_OR_DEVICE_PASSCODE", 16408],
])("%s has Apple's flags", async (name, flags) => {
  const options = { accessControl: ACCESS_CONTROL[name], accessible: ACCESSIBLE.WHEN_UNLOCKED_THIS_DEVICE_ONLY };
  const calls = await callsDuring(() => Keychain.setGenericPassword("me", "secret", options));

  expect(calls.map(({ method }) => method)).toEqual(["keychain.delete", "la.canEvaluatePolicy", "keychain.add"]);
  expect(calls[2].attributes.kSecAttrAccessControl).toEqual({
    accessible: "kSecAttrAccessibleWhenUnlockedThisDeviceOnly",
    flags,
  });
});

test.each([
  ["BIOMETRY_ANY", "secret"],
  ["BIOMETRY_CURRENT_SET", undefined],
])("what a newly enrolled face gets from %s", async (name, password) => {
  await Keychain.setGenericPassword("me", "secret", { accessControl: ACCESS_CONTROL[name] });
  await phone.apply("the stranger enrolls");
  phone.answerPromptsWith("the stranger is scanned");

  expect((await Keychain.getGenericPassword()).password).toBe(password);
});

test.each([
  ["the prompt is canceled", "E_AUTH_CANCELED", "User canceled the operation."],
  [
    "the prompt fails with authenticationFailed",
    "E_AUTH_ERROR",
    "The user name or passphrase you entered is not correct.",
  ],
])("a read is rejected after: %s", async (answer, code, message) => {
  await Keychain.setGenericPassword("me", "secret", guarded);
  phone.answerPromptsWith(answer);

  await expect(Keychain.getGenericPassword()).rejects.toMatchObject({ code, message });
});

test("hasGenericPassword sees a guarded item with no prompt", async () => {
  expect(await Keychain.hasGenericPassword()).toBe(false);
  await Keychain.setGenericPassword("me", "secret", guarded);

  expect(await Keychain.hasGenericPassword()).toBe(true);
  expect(phone.promptCount).toBe(0);
});

test("hasGenericPassword takes a locked keychain for an item", async () => {
  await Keychain.setGenericPassword("me", "secret", { accessible: ACCESSIBLE.WHEN_UNLOCKED });
  await phone.apply("the user locks the phone");

  expect(await Keychain.hasGenericPassword()).toBe(true);
});

test("a reset succeeds with or without an item, and is rejected if the delete fails", async () => {
  expect(await Keychain.resetGenericPassword()).toBe(true);
  await Keychain.setGenericPassword("me", "secret");
  await phone.apply("keychain deletes fail");
  await expect(Keychain.resetGenericPassword()).rejects.toMatchObject({ code: "E_AUTH_INTERACTION_NOT_ALLOWED" });

  await phone.apply("keychain deletes work again");
  expect(await Keychain.resetGenericPassword()).toBe(true);
  expect(await Keychain.getGenericPassword()).toBe(false);
});

test("skipUIAuth leaves guarded services out", async () => {
  expect(await Keychain.getAllGenericPasswordServices()).toEqual([]);
  await Keychain.setGenericPassword("me", "1", { service: "open" });
  await Keychain.setGenericPassword("me", "2", { service: "guarded", ...guarded });

  expect(await Keychain.getAllGenericPasswordServices({ skipUIAuth: true })).toEqual(["open"]);
  expect((await Keychain.getAllGenericPasswordServices()).sort()).toEqual(["guarded", "open"]);
});

test.each([
  ["an iPhone with Face ID", "FaceID", true, true],
  ["an iPhone with Touch ID", "TouchID", true, true],
  [lockOut, null, false, true],
  ["the passcode is removed", null, false, false],
])("what the preflights give after: %s", async (step, type, canScan, hasPasscode) => {
  await phone.apply(step);

  expect(await Keychain.getSupportedBiometryType()).toBe(type);
  expect(await Keychain.canImplyAuthentication({ authenticationType: AUTHENTICATION_TYPE.BIOMETRICS })).toBe(canScan);
  expect(await Keychain.canImplyAuthentication()).toBe(hasPasscode);
  expect(await Keychain.isPasscodeAuthAvailable()).toBe(hasPasscode);
});

test("a server's credentials are stored, found and reset", async () => {
  const server = "example.com";
  await Keychain.setInternetCredentials(server, "me", "secret");
  const credentials = await Keychain.getInternetCredentials(server);
  expect(credentials).toStrictEqual({ server, username: "me", password: "secret", storage: "keychain" });
  expect(await Keychain.hasInternetCredentials({ server })).toBe(true);

  await Keychain.resetInternetCredentials({ server });
  expect(await Keychain.getInternetCredentials(server)).toBe(false);
});

test("cloudSync synchronizes even when it is false, as in the package", async () => {
  await Keychain.setGenericPassword("me", "secret", { cloudSync: false });

  expect(await Keychain.hasGenericPassword()).toBe(false);
  expect(await Keychain.hasGenericPassword({ cloudSync: true })).toBe(true);
});

test("what is not covered throws and names itself", () => {
  const withPassword = { accessControl: ACCESS_CONTROL.APPLICATION_PASSWORD };

  expect(() => Keychain.requestSharedWebCredentials()).toThrow("requestSharedWebCredentials");
  expect(() => Keychain.default.setSharedWebCredentials("example.com", "me")).toThrow("setSharedWebCredentials");
  expect(() => Keychain.setGenericPassword("me", "secret", withPassword)).toThrow("APPLICATION_PASSWORD");
  expect(() => require("react-native").Alert).toThrow("does not cover react-native's Alert");
});
