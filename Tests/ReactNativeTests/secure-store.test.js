const SecureStore = require("expo-secure-store");
const Keychain = require("react-native-keychain");
const { phone } = require("unlocksim");
const { callsDuring } = require("./support/calls");

const guarded = { requireAuthentication: true };

const summaryOf = (calls) =>
  calls.map(({ method, query, attributes }) => `${method} ${(query ?? attributes).kSecAttrService}`);

test("a value comes back as it was stored, with no prompt", async () => {
  await SecureStore.setItemAsync("token", "é 🔑\n");

  expect(await SecureStore.getItemAsync("token")).toBe("é 🔑\n");
  expect(phone.promptCount).toBe(0);
});

test("an empty value is a value", async () => {
  await SecureStore.setItemAsync("token", "");

  expect(await SecureStore.getItemAsync("token")).toBe("");
});

test("a read tries the three services in turn, and ends in null", async () => {
  const calls = await callsDuring(async () => expect(await SecureStore.getItemAsync("token")).toBeNull());

  expect(summaryOf(calls)).toEqual([
    "keychain.copyMatching app:no-auth",
    "keychain.copyMatching app:auth",
    "keychain.copyMatching app",
  ]);
});

test("a write adds its item, and then deletes those of the other two services", async () => {
  const calls = await callsDuring(() => SecureStore.setItemAsync("k", "v", { ...guarded, keychainService: "own" }));

  expect(summaryOf(calls)).toEqual(["keychain.add own:auth", "keychain.delete own", "keychain.delete own:no-auth"]);
  expect(calls[0].attributes).toMatchObject({
    kSecAttrAccount: { bytes: "aw==" },
    kSecAttrGeneric: "aw==",
    kSecAttrAccessControl: { accessible: "kSecAttrAccessibleWhenUnlocked", flags: 8 },
  });
  expect(await Keychain.getAllGenericPasswordServices()).toEqual(["own:auth"]);
});

test("a guarded item prompts when it is read, whatever the options say", async () => {
  await SecureStore.setItemAsync("token", "secret", guarded);
  expect(phone.promptCount).toBe(0);

  expect(await SecureStore.getItemAsync("token", { requireAuthentication: false })).toBe("secret");
  expect(phone.promptCount).toBe(1);
});

test("a new enrollment makes a guarded item read as missing, even for the owner", async () => {
  await SecureStore.setItemAsync("token", "secret", guarded);
  await phone.apply("the stranger enrolls");

  expect(await SecureStore.getItemAsync("token")).toBeNull();
});

test.each([
  ["the prompt is canceled", "User canceled the operation."],
  [
    "the prompt fails with authenticationFailed",
    "Authentication failed. Provided passphrase/PIN is incorrect or there is no user authentication method " +
      "configured for this device.",
  ],
])("a read throws after: %s", async (answer, reason) => {
  await SecureStore.setItemAsync("token", "secret", guarded);
  phone.answerPromptsWith(answer);

  await expect(SecureStore.getItemAsync("token")).rejects.toMatchObject({
    code: "ERR_KEY_CHAIN",
    message: `Calling the 'getValueWithKeyAsync' function has failed\n→ Caused by: ${reason}`,
  });
});

test.each([
  ["WHEN_UNLOCKED", false, false],
  ["WHEN_UNLOCKED_THIS_DEVICE_ONLY", false, false],
  ["WHEN_PASSCODE_SET_THIS_DEVICE_ONLY", false, false],
  ["AFTER_FIRST_UNLOCK", true, false],
  ["AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY", true, false],
  ["ALWAYS", true, true],
  ["ALWAYS_THIS_DEVICE_ONLY", true, true],
  ["the default", false, false],
])("what %s lets a locked and a restarted phone read", async (name, whenLocked, afterRestart) => {
  const outcome = () => SecureStore.getItemAsync("token").catch((error) => error.message.split("Caused by: ")[1]);
  const expected = (isReadable) => (isReadable ? "secret" : "User interaction is not allowed.");
  await SecureStore.setItemAsync("token", "secret", { keychainAccessible: SecureStore[name] });

  await phone.apply("the user locks the phone");
  expect(await outcome()).toBe(expected(whenLocked));
  await phone.apply("the phone restarts");
  expect(await outcome()).toBe(expected(afterRestart));
});

test("a second write changes the value and keeps the first one's class", async () => {
  await SecureStore.setItemAsync("token", "old");
  await SecureStore.setItemAsync("token", "new", { keychainAccessible: SecureStore.AFTER_FIRST_UNLOCK });
  expect(await SecureStore.getItemAsync("token")).toBe("new");

  await phone.apply("the user locks the phone");
  await expect(SecureStore.getItemAsync("token")).rejects.toThrow("User interaction is not allowed.");
});

test("a second write to a guarded item prompts", async () => {
  await SecureStore.setItemAsync("token", "old", guarded);
  phone.answerPromptsWith("the prompt is canceled");

  await expect(SecureStore.setItemAsync("token", "new", guarded)).rejects.toThrow("'setValueWithKeyAsync'");
});

test("a delete makes three calls, and says nothing when they fail", async () => {
  await SecureStore.setItemAsync("token", "secret");
  await phone.apply("keychain deletes fail");
  const calls = await callsDuring(() => SecureStore.deleteItemAsync("token"));
  expect(summaryOf(calls)).toEqual(["keychain.delete app", "keychain.delete app:auth", "keychain.delete app:no-auth"]);
  expect(await SecureStore.getItemAsync("token")).toBe("secret");

  await phone.apply("keychain deletes work again");
  await SecureStore.deleteItemAsync("token");
  expect(await SecureStore.getItemAsync("token")).toBeNull();
});

test("the blocking calls return only when their prompt has ended", () => {
  SecureStore.setItem("token", "secret", guarded);
  expect(SecureStore.getItem("token")).toBe("secret");

  phone.answerPromptsWith("the prompt is canceled");
  expect(() => SecureStore.getItem("token")).toThrow("Calling the 'getValueWithKeySync' function has failed");
});

test("a blocking call at a prompt that is left open says so, and does not hang", () => {
  SecureStore.setItem("token", "secret", guarded);
  phone.leavePromptsOpen();

  expect(() => SecureStore.getItem("token")).toThrow('getItem("token") blocks until its prompt ends');
  expect(phone.hasOpenPrompt).toBe(false);
});

test("reads wait for each other's prompts", async () => {
  await SecureStore.setItemAsync("token", "secret", guarded);
  phone.leavePromptsOpen();
  const both = Promise.all([SecureStore.getItemAsync("token"), SecureStore.getItemAsync("token")]);
  expect(phone.promptCount).toBe(1);

  await phone.apply("the owner is scanned");
  await phone.apply("the owner is scanned");
  expect(await both).toEqual(["secret", "secret"]);
});

test.each([
  ["an iPhone with Touch ID", true],
  ["all enrollments are removed", false],
  ["another app's prompt misses 5 times", false],
])("canUseBiometricAuthentication after: %s", async (step, expected) => {
  await phone.apply(step);

  expect(SecureStore.canUseBiometricAuthentication()).toBe(expected);
});

test("a key or a value that Expo refuses is refused", async () => {
  await expect(SecureStore.getItemAsync("a b")).rejects.toThrow("Invalid key provided to SecureStore");
  await expect(SecureStore.setItemAsync("token", 1)).rejects.toThrow("Invalid value provided to SecureStore");
});

test("an item outlives a reinstall", async () => {
  await SecureStore.setItemAsync("token", "secret");
  await phone.apply("the app is reinstalled");

  expect(await SecureStore.getItemAsync("token")).toBe("secret");
});
