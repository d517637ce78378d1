// Apple's calls and numbers, as the guest protocol has them.

/** @typedef {import("./native").Call} Call */

const Policy = Object.freeze({
  biometrics: "deviceOwnerAuthenticationWithBiometrics",
  biometricsOrPasscode: "deviceOwnerAuthentication",
});

const LAError = Object.freeze({
  authenticationFailed: -1,
  userCancel: -2,
  userFallback: -3,
  systemCancel: -4,
  passcodeNotSet: -5,
  biometryNotAvailable: -6,
  biometryNotEnrolled: -7,
  biometryLockout: -8,
  appCancel: -9,
  invalidContext: -10,
});

const Status = Object.freeze({
  success: 0,
  unimplemented: -4,
  param: -50,
  userCanceled: -128,
  authFailed: -25293,
  duplicateItem: -25299,
  itemNotFound: -25300,
  interactionNotAllowed: -25308,
});

const AccessFlag = Object.freeze({
  userPresence: 1,
  biometryAny: 2,
  biometryCurrentSet: 8,
  devicePasscode: 16,
  or: 16384,
});

/** @type {Record<number, string>} Apps match on these, so they are spelled as both packages spell them. */
const statusTexts = {
  [Status.unimplemented]: "Function or operation not implemented.",
  [Status.param]: "One or more parameters passed to a function where not valid.",
  [Status.userCanceled]: "User canceled the operation.",
  [Status.duplicateItem]: "The specified item already exists in the keychain.",
  [Status.itemNotFound]: "The specified item could not be found in the keychain.",
  [Status.interactionNotAllowed]: "User interaction is not allowed.",
};

/** @type {(policy: string) => Call} */
const canEvaluatePolicy = (policy) => ({ method: "la.canEvaluatePolicy", params: { policy } });

/**
 * @param {string} policy
 * @returns {import("./native").Calls<boolean>}
 */
function* passesPreflight(policy) {
  const { error } = yield canEvaluatePolicy(policy);
  return error === null;
}

/** @type {(policy: string, titles: { reason: string, fallbackTitle?: string, cancelTitle?: string }) => Call} */
const evaluatePolicy = (policy, titles) => ({ method: "la.evaluatePolicy", params: { policy, ...titles } });

/** @type {(attributes: object) => Call} */
const secItemAdd = (attributes) => ({ method: "keychain.add", params: { attributes } });

/** @type {(query: object) => Call} */
const secItemCopyMatching = (query) => ({ method: "keychain.copyMatching", params: { query } });

/** @type {(query: object, attributes: object) => Call} */
const secItemUpdate = (query, attributes) => ({ method: "keychain.update", params: { query, attributes } });

/** @type {(query: object) => Call} */
const secItemDelete = (query) => ({ method: "keychain.delete", params: { query } });

/** @type {(text: string) => string} */
const toBase64 = (text) => Buffer.from(text).toString("base64");

/** @type {(base64: string) => string} */
const fromBase64 = (base64) => Buffer.from(base64, "base64").toString();

module.exports = {
  Policy,
  LAError,
  Status,
  AccessFlag,
  statusTexts,
  canEvaluatePolicy,
  passesPreflight,
  evaluatePolicy,
  secItemAdd,
  secItemCopyMatching,
  secItemUpdate,
  secItemDelete,
  toBase64,
  fromBase64,
};
