const { Policy, passesPreflight } = require("./lib/apple");
const calls = require("./lib/keychain/calls");
const constants = require("./lib/keychain/constants");
const { release } = require("./lib/keychain/release");
const { refuseUncovered, runOnQueue } = require("./lib/native");

const { ACCESSIBLE, ACCESS_CONTROL, AUTHENTICATION_TYPE, SECURITY_LEVEL, BIOMETRY_TYPE, STORAGE_TYPE, SECURITY_RULES } =
  constants;
const ERROR_CODE = /** @type {Package["ERROR_CODE"]} */ (release.hasErrorCodes ? constants.ERROR_CODE : undefined);

/**
 * @typedef {typeof import("./types/react-native-keychain")} Package
 * @typedef {import("./types/react-native-keychain").SetOptions} Options
 */

/**
 * Before version 10, a name could stand in place of the options.
 * @param {Options | string | undefined} given
 * @param {"service" | "server"} meaningOfName
 * @returns {Options}
 */
function optionsOf(given, meaningOfName) {
  if (typeof given === "string" && !release.takesNames) {
    refuseUncovered("a name in place of the options", `Since version 10, write { ${meaningOfName}: "${given}" }.`);
  }
  const options = typeof given === "string" ? { [meaningOfName]: given } : (given ?? {});
  if (options.accessControl === ACCESS_CONTROL.APPLICATION_PASSWORD) {
    refuseUncovered("react-native-keychain's ACCESS_CONTROL.APPLICATION_PASSWORD");
  }
  return options;
}

/** @type {Package["setGenericPassword"]} */
const setGenericPassword = (username, password, given) => {
  const options = optionsOf(given, "service");
  const replacement = calls.replace(calls.genericItem(options), username, password, options);
  return runOnQueue("keychain", "setGenericPassword()", replacement);
};

/** @type {Package["getGenericPassword"]} */
const getGenericPassword = (given) => {
  const options = optionsOf(given, "service");
  const reading = calls.read(calls.genericItem(options), { service: calls.serviceOf(options) }, options);
  return runOnQueue("keychain", "getGenericPassword()", reading);
};

/** @type {Package["hasGenericPassword"]} */
const hasGenericPassword = (given) =>
  runOnQueue("keychain", "hasGenericPassword()", calls.exists(calls.genericItem(optionsOf(given, "service"))));

/** @type {Package["resetGenericPassword"]} */
const resetGenericPassword = (given) =>
  runOnQueue("keychain", "resetGenericPassword()", calls.remove(calls.genericItem(optionsOf(given, "service"))));

/** @type {Package["getAllGenericPasswordServices"]} */
const getAllGenericPasswordServices = (options) =>
  runOnQueue("keychain", "getAllGenericPasswordServices()", calls.allServices(Boolean(options?.skipUIAuth)));

/** @type {Package["setInternetCredentials"]} */
const setInternetCredentials = (server, username, password, given) => {
  const options = optionsOf(given, "service");
  const replacement = calls.replace(calls.internetItem(server, options), username, password, options);
  return runOnQueue("keychain", "setInternetCredentials()", replacement);
};

/** @type {Package["getInternetCredentials"]} */
const getInternetCredentials = (server, given) => {
  const options = optionsOf(given, "service");
  const reading = calls.read(calls.internetItem(server, options), { server }, options);
  return runOnQueue("keychain", "getInternetCredentials()", reading);
};

/** @type {Package["hasInternetCredentials"]} */
const hasInternetCredentials = (given) => {
  const options = optionsOf(given, "server");
  return runOnQueue("keychain", "hasInternetCredentials()", calls.exists(calls.internetItem(options.server, options)));
};

/** @type {Package["resetInternetCredentials"]} */
const resetInternetCredentials = (given) => {
  const options = optionsOf(given, "server");
  const removal = calls.remove(calls.internetItem(options.server, options));
  return runOnQueue("keychain", "resetInternetCredentials()", removal);
};

/** @type {Package["getSupportedBiometryType"]} */
const getSupportedBiometryType = () => runOnQueue("keychain", "getSupportedBiometryType()", calls.biometryType());

/** @type {Package["canImplyAuthentication"]} */
const canImplyAuthentication = (options) => {
  const wantsScan = options?.authenticationType === AUTHENTICATION_TYPE.BIOMETRICS;
  const policy = wantsScan ? Policy.biometrics : Policy.biometricsOrPasscode;
  return runOnQueue("keychain", "canImplyAuthentication()", passesPreflight(policy));
};

/** @type {Package["isPasscodeAuthAvailable"]} */
const isPasscodeAuthAvailable = () =>
  runOnQueue("keychain", "isPasscodeAuthAvailable()", passesPreflight(Policy.biometricsOrPasscode));

/** @type {Package["getSecurityLevel"]} The package has levels only on Android. */
const getSecurityLevel = async () => null;

/** @type {Package["requestSharedWebCredentials"]} */
const requestSharedWebCredentials = () => refuseUncovered("react-native-keychain's requestSharedWebCredentials");

/** @type {Package["setSharedWebCredentials"]} */
const setSharedWebCredentials = () => refuseUncovered("react-native-keychain's setSharedWebCredentials");

module.exports = {
  ACCESSIBLE,
  ACCESS_CONTROL,
  AUTHENTICATION_TYPE,
  SECURITY_LEVEL,
  BIOMETRY_TYPE,
  STORAGE_TYPE,
  SECURITY_RULES,
  ERROR_CODE,
  setGenericPassword,
  getGenericPassword,
  hasGenericPassword,
  resetGenericPassword,
  getAllGenericPasswordServices,
  setInternetCredentials,
  getInternetCredentials,
  hasInternetCredentials,
  resetInternetCredentials,
  getSupportedBiometryType,
  canImplyAuthentication,
  isPasscodeAuthAvailable,
  getSecurityLevel,
  requestSharedWebCredentials,
  setSharedWebCredentials,
};

// The package's default export lacks these two.
const asDefault = { ...module.exports, hasGenericPassword: undefined, hasInternetCredentials: undefined };
Object.defineProperties(module.exports, { __esModule: { value: true }, default: { value: asDefault } });
