const fs = require("node:fs");
const path = require("node:path");
const { LAError, Status, statusTexts } = require("../apple");
const { codedError } = require("../native");
const { ERROR_CODE } = require("./constants");

/** @type {Record<number, string>} */
const codes = {
  [Status.unimplemented]: ERROR_CODE.STORAGE_ACCESS_ERROR,
  [Status.param]: ERROR_CODE.INVALID_PARAMETERS,
  [Status.userCanceled]: ERROR_CODE.AUTH_CANCELED,
  [Status.authFailed]: ERROR_CODE.AUTH_ERROR,
  [Status.interactionNotAllowed]: ERROR_CODE.AUTH_INTERACTION_NOT_ALLOWED,
  [LAError.passcodeNotSet]: ERROR_CODE.PASSCODE_NOT_SET,
};

/** @type {Record<number, string>} */
const messages = {
  ...statusTexts,
  [Status.authFailed]: "The user name or passphrase you entered is not correct.",
  [LAError.passcodeNotSet]: "Passcode not set.",
};

/**
 * Up to release 10.0.0 an error's code is Apple's number. The source that followed has names, under the same version.
 * @returns {boolean}
 */
function installedPackageGivesNumbers() {
  const folders = require.resolve.paths("react-native-keychain") ?? [];
  const installed = folders.map((folder) => path.join(folder, "react-native-keychain")).find(fs.existsSync);
  if (!installed) return false;
  const enums = path.join(installed, "src/enums.ts");
  return !fs.existsSync(enums) || !fs.readFileSync(enums, "utf8").includes("ERROR_CODE");
}

const codesAreNumbers = installedPackageGivesNumbers();

/**
 * @param {number} status An `OSStatus`, or the one `LAError` that a preflight of the passcode can give.
 * @returns {Error}
 */
function keychainError(status) {
  const message = messages[status] ?? `The operation couldn’t be completed. (OSStatus error ${status}.)`;
  if (codesAreNumbers) return codedError(String(status), message);
  return codedError(codes[status] ?? ERROR_CODE.INTERNAL_ERROR, message);
}

module.exports = { keychainError };
