/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  try {
    require.resolve(name);
    return true;
  } catch {
    return false;
  }
}

module.exports = { isInstalled };
