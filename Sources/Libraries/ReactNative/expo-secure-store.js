const apple = require("./lib/apple");
const { codedError, runBlocking, runOnQueue } = require("./lib/native");

const { AccessFlag, Policy, Status } = apple;

/**
 * @typedef {typeof import("./types/expo-secure-store")} Package
 * @typedef {import("./types/expo-secure-store").SecureStoreOptions} Options
 */
/**
 * @template Result
 * @typedef {import("./lib/native").Calls<Result>} Calls
 */

const AFTER_FIRST_UNLOCK = 0;
const AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY = 1;
const ALWAYS = 2;
const WHEN_PASSCODE_SET_THIS_DEVICE_ONLY = 3;
const ALWAYS_THIS_DEVICE_ONLY = 4;
const WHEN_UNLOCKED = 5;
const WHEN_UNLOCKED_THIS_DEVICE_ONLY = 6;

/** @type {Record<number, string>} */
const protectionClasses = {
  [AFTER_FIRST_UNLOCK]: "kSecAttrAccessibleAfterFirstUnlock",
  [AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY]: "kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly",
  [ALWAYS]: "kSecAttrAccessibleAlways",
  [WHEN_PASSCODE_SET_THIS_DEVICE_ONLY]: "kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly",
  [ALWAYS_THIS_DEVICE_ONLY]: "kSecAttrAccessibleAlwaysThisDeviceOnly",
  [WHEN_UNLOCKED]: "kSecAttrAccessibleWhenUnlocked",
  [WHEN_UNLOCKED_THIS_DEVICE_ONLY]: "kSecAttrAccessibleWhenUnlockedThisDeviceOnly",
};

/** One key may have an item under each of three services. The bare one is from before Expo had the other two. */
const Suffix = Object.freeze({ open: ":no-auth", guarded: ":auth", bare: "" });

/** @type {Record<number, string>} */
const reasons = {
  ...apple.statusTexts,
  [Status.authFailed]:
    "Authentication failed. Provided passphrase/PIN is incorrect or there is no user authentication method " +
    "configured for this device.",
};

/**
 * @param {string} nativeName
 * @param {number} status
 * @returns {Error}
 */
function keychainError(nativeName, status) {
  const reason = reasons[status] ?? "Unknown Keychain Error.";
  return codedError("ERR_KEY_CHAIN", `Calling the '${nativeName}' function has failed\n→ Caused by: ${reason}`);
}

/**
 * @param {string} key
 * @param {Options} options
 * @param {string} suffix
 * @returns {object}
 */
function itemOf(key, options, suffix) {
  return {
    kSecClass: "kSecClassGenericPassword",
    kSecAttrService: (options.keychainService ?? "app") + suffix,
    kSecAttrGeneric: apple.toBase64(key),
    kSecAttrAccount: { bytes: apple.toBase64(key) },
    kSecAttrAccessGroup: options.accessGroup,
  };
}

/**
 * @param {Options} options
 * @returns {object}
 */
function protectionOf(options) {
  const accessible = protectionClasses[options.keychainAccessible ?? WHEN_UNLOCKED];
  if (!accessible) throw new Error("keychainAccessible must be one of SecureStore's constants, such as WHEN_UNLOCKED.");
  if (!options.requireAuthentication) return { kSecAttrAccessible: accessible };
  return { kSecAttrAccessControl: { accessible, flags: AccessFlag.biometryCurrentSet } };
}

/**
 * @param {unknown} key
 * @returns {void}
 */
function checkKey(key) {
  if (typeof key === "string" && /^[\w.-]+$/.test(key)) return;
  throw new Error('Invalid key provided to SecureStore. Use one or more letters, digits, ".", "-" or "_".');
}

/**
 * @param {string} nativeName
 * @param {string} key
 * @param {Options} options
 * @returns {Calls<string | null>}
 */
function* read(nativeName, key, options) {
  checkKey(key);
  for (const suffix of [Suffix.open, Suffix.guarded, Suffix.bare]) {
    const { status, result } = yield apple.secItemCopyMatching({
      ...itemOf(key, options, suffix),
      kSecMatchLimit: "kSecMatchLimitOne",
      kSecReturnData: true,
      kSecUseOperationPrompt: options.authenticationPrompt,
    });
    if (status === Status.success) return apple.fromBase64(result);
    if (status !== Status.itemNotFound) throw keychainError(nativeName, status);
  }
  return null;
}

/**
 * @param {string} nativeName
 * @param {string} key
 * @param {string} value
 * @param {Options} options
 * @returns {Calls<void>}
 */
function* write(nativeName, key, value, options) {
  checkKey(key);
  if (typeof value !== "string") throw new Error("Invalid value provided to SecureStore. It must be a string.");
  const [own, other] = options.requireAuthentication ? [Suffix.guarded, Suffix.open] : [Suffix.open, Suffix.guarded];
  const item = itemOf(key, options, own);
  const data = { kSecValueData: apple.toBase64(value) };

  const added = yield apple.secItemAdd({ ...item, ...data, ...protectionOf(options) });
  if (added.status === Status.success) {
    yield apple.secItemDelete(itemOf(key, options, Suffix.bare));
    yield apple.secItemDelete(itemOf(key, options, other));
    return;
  }
  if (added.status !== Status.duplicateItem) throw keychainError(nativeName, added.status);

  const updated = yield apple.secItemUpdate({ ...item, kSecUseOperationPrompt: options.authenticationPrompt }, data);
  if (updated.status !== Status.success) throw keychainError(nativeName, updated.status);
}

/**
 * @param {string} key
 * @param {Options} options
 * @returns {Calls<void>}
 */
function* remove(key, options) {
  checkKey(key);
  for (const suffix of [Suffix.bare, Suffix.guarded, Suffix.open]) {
    yield apple.secItemDelete(itemOf(key, options, suffix));
  }
}

/** @type {Package["getItem"]} */
const getItem = (key, options = {}) => runBlocking(`getItem("${key}")`, read("getValueWithKeySync", key, options));

/** @type {Package["getItemAsync"]} */
const getItemAsync = (key, options = {}) =>
  runOnQueue("expo", `getItemAsync("${key}")`, read("getValueWithKeyAsync", key, options));

/** @type {Package["setItem"]} */
const setItem = (key, value, options = {}) =>
  runBlocking(`setItem("${key}")`, write("setValueWithKeySync", key, value, options));

/** @type {Package["setItemAsync"]} */
const setItemAsync = (key, value, options = {}) =>
  runOnQueue("expo", `setItemAsync("${key}")`, write("setValueWithKeyAsync", key, value, options));

/** @type {Package["deleteItemAsync"]} */
const deleteItemAsync = (key, options = {}) => runOnQueue("expo", `deleteItemAsync("${key}")`, remove(key, options));

/** @type {Package["canUseBiometricAuthentication"]} */
const canUseBiometricAuthentication = () =>
  runBlocking("canUseBiometricAuthentication()", apple.passesPreflight(Policy.biometrics));

/** @type {Package["isAvailableAsync"]} Expo answers this for all of iOS, and asks the phone nothing. */
const isAvailableAsync = async () => true;

module.exports = {
  AFTER_FIRST_UNLOCK,
  AFTER_FIRST_UNLOCK_THIS_DEVICE_ONLY,
  ALWAYS,
  WHEN_PASSCODE_SET_THIS_DEVICE_ONLY,
  ALWAYS_THIS_DEVICE_ONLY,
  WHEN_UNLOCKED,
  WHEN_UNLOCKED_THIS_DEVICE_ONLY,
  getItem,
  getItemAsync,
  setItem,
  setItemAsync,
  deleteItemAsync,
  canUseBiometricAuthentication,
  isAvailableAsync,
};
Object.defineProperty(module.exports, "__esModule", { value: true });
