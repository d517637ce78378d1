const apple = require("../apple");
const { ACCESSIBLE, ACCESS_CONTROL, BIOMETRY_TYPE } = require("./constants");
const { keychainError } = require("./errors");

const { AccessFlag, Policy, Status } = apple;

/**
 * @typedef {import("../../types/react-native-keychain").SetOptions} Options
 * @typedef {import("../../types/react-native-keychain").Result} Stored
 * @typedef {{ kSecClass: string, kSecAttrSynchronizable: boolean, [attribute: string]: unknown }} Item
 */
/**
 * @template Result
 * @typedef {import("../native").Calls<Result>} Calls
 */

/** The service of an item that names none. */
const bundleID = "simulated.app";

/** @type {Record<string, number>} */
const accessFlags = {
  [ACCESS_CONTROL.USER_PRESENCE]: AccessFlag.userPresence,
  [ACCESS_CONTROL.BIOMETRY_ANY]: AccessFlag.biometryAny,
  [ACCESS_CONTROL.BIOMETRY_CURRENT_SET]: AccessFlag.biometryCurrentSet,
  [ACCESS_CONTROL.DEVICE_PASSCODE]: AccessFlag.devicePasscode,
  [ACCESS_CONTROL.BIOMETRY_ANY_OR_DEVICE_PASSCODE]: AccessFlag.biometryAny | AccessFlag.or | AccessFlag.devicePasscode,
  [ACCESS_CONTROL.BIOMETRY_CURRENT_SET_OR_DEVICE_PASSCODE]:
    AccessFlag.biometryCurrentSet | AccessFlag.or | AccessFlag.devicePasscode,
};

/**
 * The package looks only at whether the option is there, so `cloudSync: false` synchronizes too.
 * @param {Options} options
 * @returns {boolean}
 */
function synchronizes(options) {
  return options.cloudSync !== undefined;
}

/** @type {(options: Options) => string} */
const serviceOf = (options) => options.service ?? bundleID;

/** @type {(options: Options) => Item} */
const genericItem = (options) => ({
  kSecClass: "kSecClassGenericPassword",
  kSecAttrService: serviceOf(options),
  kSecAttrSynchronizable: synchronizes(options),
  kSecAttrAccessGroup: options.accessGroup,
});

/** @type {(server: string | undefined, options: Options) => Item} */
const internetItem = (server, options) => ({
  kSecClass: "kSecClassInternetPassword",
  kSecAttrServer: server ?? "",
  kSecAttrSynchronizable: synchronizes(options),
  kSecAttrAccessGroup: options.accessGroup,
});

/**
 * @param {Item} item
 * @returns {import("../native").Call}
 */
function deletionOf(item) {
  const query = /** @type {Item} */ ({ ...item, kSecReturnAttributes: true, kSecReturnData: false });
  // The package deletes a server's items from every group.
  if (item.kSecClass === "kSecClassInternetPassword") delete query.kSecAttrAccessGroup;
  return apple.secItemDelete(query);
}

/**
 * @param {Options} options
 * @returns {Calls<object>}
 */
function* protectionOf(options) {
  const named = Object.values(ACCESSIBLE).find((name) => name === options.accessible);
  const accessible = `kSecAttr${named ?? ACCESSIBLE.AFTER_FIRST_UNLOCK}`;
  const flags = accessFlags[options.accessControl ?? ""];
  if (!flags) return { kSecAttrAccessible: accessible };
  const { error } = yield apple.canEvaluatePolicy(Policy.biometricsOrPasscode);
  if (error !== null) throw keychainError(error);
  return { kSecAttrAccessControl: { accessible, flags } };
}

/**
 * @param {Item} item
 * @param {string} username
 * @param {string} password
 * @param {Options} options
 * @returns {Calls<Stored>}
 */
function* replace(item, username, password, options) {
  if (typeof username !== "string" || typeof password !== "string") {
    throw new TypeError("The user name and the password must be strings.");
  }
  yield deletionOf(item);
  const protection = yield* protectionOf(options);
  const { status } = yield apple.secItemAdd({
    ...item,
    ...protection,
    kSecAttrAccount: username,
    kSecValueData: apple.toBase64(password),
    kSecUseDataProtectionKeychain: true,
  });
  if (status !== Status.success) throw keychainError(status);
  return { service: serviceOf(options), storage: "keychain" };
}

/**
 * @template {object} Name
 * @param {Item} item
 * @param {Name} name The service or the server, which the result repeats.
 * @param {Options} options
 * @returns {Calls<false | (Name & { username: string, password: string, storage: string })>}
 */
function* read(item, name, options) {
  const { status, result } = yield apple.secItemCopyMatching({
    ...item,
    kSecReturnAttributes: true,
    kSecReturnData: true,
    kSecMatchLimit: "kSecMatchLimitOne",
    kSecUseOperationPrompt: options.authenticationPrompt?.title ?? "Authenticate to retrieve secret",
  });
  if (status === Status.itemNotFound) return false;
  if (status !== Status.success) throw keychainError(status);
  const password = apple.fromBase64(result.kSecValueData);
  return { ...name, username: result.kSecAttrAccount, password, storage: "keychain" };
}

/**
 * @param {Item} item
 * @returns {Calls<boolean>}
 */
function* exists(item) {
  const { status } = yield apple.secItemCopyMatching({
    ...item,
    kSecMatchLimit: "kSecMatchLimitOne",
    kSecUseAuthenticationUI: "kSecUseAuthenticationUIFail",
  });
  if (status === Status.success || status === Status.interactionNotAllowed) return true;
  if (status === Status.itemNotFound) return false;
  throw keychainError(status);
}

/**
 * @param {Item} item
 * @returns {Calls<boolean>}
 */
function* remove(item) {
  const { status } = yield deletionOf(item);
  if (status !== Status.success && status !== Status.itemNotFound) throw keychainError(status);
  return true;
}

/**
 * @param {boolean} skipsProtectedItems
 * @returns {Calls<string[]>}
 */
function* allServices(skipsProtectedItems) {
  const { status, result } = yield apple.secItemCopyMatching({
    kSecClass: "kSecClassGenericPassword",
    kSecReturnAttributes: true,
    kSecMatchLimit: "kSecMatchLimitAll",
    kSecUseAuthenticationUI: skipsProtectedItems ? "kSecUseAuthenticationUISkip" : undefined,
  });
  if (status === Status.itemNotFound) return [];
  if (status !== Status.success) throw keychainError(status);
  return result.map((/** @type {{ kSecAttrService: string }} */ item) => item.kSecAttrService);
}

/** @returns {Calls<string | null>} */
function* biometryType() {
  const preflight = yield apple.canEvaluatePolicy(Policy.biometrics);
  if (preflight.error !== null) return null;
  return preflight.biometryType === "faceID" ? BIOMETRY_TYPE.FACE_ID : BIOMETRY_TYPE.TOUCH_ID;
}

module.exports = { serviceOf, genericItem, internetItem, replace, read, exists, remove, allServices, biometryType };
