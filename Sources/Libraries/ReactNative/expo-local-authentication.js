const { LAError, Policy, canEvaluatePolicy, evaluatePolicy } = require("./lib/apple");
const { codedError, runOnQueue } = require("./lib/native");

/**
 * @typedef {typeof import("./types/expo-local-authentication")} Package
 * @typedef {import("./types/expo-local-authentication").LocalAuthenticationOptions} Options
 * @typedef {import("./types/expo-local-authentication").LocalAuthenticationResult} Outcome
 */
/**
 * @template Result
 * @typedef {import("./lib/native").Calls<Result>} Calls
 */

// As in any enum of TypeScript's, each number also leads back to its name.
const AuthenticationType = {
  FINGERPRINT: 1,
  FACIAL_RECOGNITION: 2,
  IRIS: 3,
  1: "FINGERPRINT",
  2: "FACIAL_RECOGNITION",
  3: "IRIS",
};

const SecurityLevel = {
  NONE: 0,
  SECRET: 1,
  BIOMETRIC: 3,
  BIOMETRIC_WEAK: 2,
  BIOMETRIC_STRONG: 3,
  0: "NONE",
  1: "SECRET",
  2: "BIOMETRIC_WEAK",
  3: "BIOMETRIC_STRONG",
};

/** @type {Record<number, string>} */
const errorNames = {
  [LAError.authenticationFailed]: "authentication_failed",
  [LAError.userCancel]: "user_cancel",
  [LAError.userFallback]: "user_fallback",
  [LAError.systemCancel]: "system_cancel",
  [LAError.passcodeNotSet]: "passcode_not_set",
  [LAError.biometryNotAvailable]: "not_available",
  [LAError.biometryNotEnrolled]: "not_enrolled",
  [LAError.biometryLockout]: "lockout",
  [LAError.appCancel]: "app_cancel",
  [LAError.invalidContext]: "invalid_context",
};

/** @returns {Calls<boolean>} */
function* hasHardware() {
  const { error } = yield canEvaluatePolicy(Policy.biometrics);
  return error !== LAError.biometryNotAvailable;
}

/** @returns {Calls<boolean>} */
function* isEnrolled() {
  const { error } = yield canEvaluatePolicy(Policy.biometrics);
  return error === null || error === LAError.biometryLockout;
}

/**
 * @param {string} wanted
 * @returns {Calls<boolean>}
 */
function* hasSensor(wanted) {
  const { biometryType } = yield canEvaluatePolicy(Policy.biometrics);
  return biometryType === wanted;
}

/** @returns {Calls<number[]>} */
function* supportedTypes() {
  const types = [];
  if (yield* hasSensor("touchID")) types.push(AuthenticationType.FINGERPRINT);
  if (yield* hasSensor("faceID")) types.push(AuthenticationType.FACIAL_RECOGNITION);
  return types;
}

/** @returns {Calls<number>} */
function* enrolledLevel() {
  const anyProof = yield canEvaluatePolicy(Policy.biometricsOrPasscode);
  const scan = yield canEvaluatePolicy(Policy.biometrics);
  if (scan.error === null) return SecurityLevel.BIOMETRIC_STRONG;
  if (anyProof.error === null) return SecurityLevel.SECRET;
  return SecurityLevel.NONE;
}

/**
 * @param {Options} options
 * @returns {Calls<Outcome>}
 */
function* authenticate(options) {
  // Expo asks this to know whether Info.plist needs its text about Face ID, which is taken to be there.
  yield* hasSensor("faceID");
  const policy = options.disableDeviceFallback ? Policy.biometrics : Policy.biometricsOrPasscode;
  const { error } = yield evaluatePolicy(policy, {
    reason: options.promptMessage ?? "Authenticate",
    fallbackTitle: options.fallbackLabel,
    cancelTitle: options.cancelLabel,
  });
  if (error === null) return { success: true };
  // Of the phone's errors, Expo lacks a name only for notInteractive.
  return { success: false, error: errorNames[error] ?? `unknown: ${error}, User interaction required.` };
}

/** @type {Package["hasHardwareAsync"]} */
const hasHardwareAsync = () => runOnQueue("expo", "hasHardwareAsync()", hasHardware());

/** @type {Package["isEnrolledAsync"]} */
const isEnrolledAsync = () => runOnQueue("expo", "isEnrolledAsync()", isEnrolled());

/** @type {Package["supportedAuthenticationTypesAsync"]} */
const supportedAuthenticationTypesAsync = () =>
  runOnQueue("expo", "supportedAuthenticationTypesAsync()", supportedTypes());

/** @type {Package["getEnrolledLevelAsync"]} */
const getEnrolledLevelAsync = () => runOnQueue("expo", "getEnrolledLevelAsync()", enrolledLevel());

/** @type {Package["authenticateAsync"]} */
const authenticateAsync = (options = {}) => {
  const messageIsUsable = typeof options.promptMessage === "string" && options.promptMessage !== "";
  if (Object.hasOwn(options, "promptMessage") && !messageIsUsable) {
    return Promise.reject(new Error("authenticateAsync: `options.promptMessage` must be a non-empty string."));
  }
  return runOnQueue("expo", "authenticateAsync()", authenticate(options));
};

/** @type {Package["cancelAuthenticate"]} */
const cancelAuthenticate = async () => {
  throw codedError("ERR_UNAVAILABLE", "expo-local-authentication.cancelAuthenticate is not available on ios.");
};

module.exports = {
  AuthenticationType,
  SecurityLevel,
  hasHardwareAsync,
  isEnrolledAsync,
  supportedAuthenticationTypesAsync,
  getEnrolledLevelAsync,
  authenticateAsync,
  cancelAuthenticate,
};
Object.defineProperty(module.exports, "__esModule", { value: true });
