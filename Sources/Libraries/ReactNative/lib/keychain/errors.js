const { LAError, Status, statusTexts } = require("../apple");
const { codedError } = require("../native");
const { ERROR_CODE } = require("./constants");
const { release } = require("./release");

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
 * @param {number} status An `OSStatus`, or the one `LAError` that a preflight of the passcode can give.
 * @returns {Error}
 */
function keychainError(status) {
  const message = messages[status] ?? `The operation couldn’t be completed. (OSStatus error ${status}.)`;
  if (!release.hasErrorCodes) return codedError(String(status), message);
  return codedError(codes[status] ?? ERROR_CODE.INTERNAL_ERROR, message);
}

module.exports = { keychainError };
