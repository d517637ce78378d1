// React renders what a test causes only at the end of an `act`. So each thing that the phone tells the app gets its own.

const { isInstalled } = require("../installed");

/** @typedef {(work: () => unknown) => PromiseLike<void>} Act */

const globals = /** @type {{ IS_REACT_ACT_ENVIRONMENT?: boolean }} */ (globalThis);
const hasReact = isInstalled("react");

/**
 * React is looked up each time, since `jest.resetModules()` gives the app a new one.
 * @returns {Act}
 */
function findAct() {
  const react = /** @type {{ act?: Act, unstable_act?: Act }} */ (hasReact ? require("react") : {});
  return react.act ?? react.unstable_act ?? /** @type {Act} */ ((work) => work());
}

/**
 * For while the test waits on the phone. It covers what the app does after its promises too.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function actAndWait(work) {
  const before = globals.IS_REACT_ACT_ENVIRONMENT;
  globals.IS_REACT_ACT_ENVIRONMENT = true;
  try {
    await findAct()(work);
  } finally {
    globals.IS_REACT_ACT_ENVIRONMENT = before;
  }
}

/**
 * For any other time. An `act` of the test's own may end at any moment, and React lets no two overlap.
 * @param {() => void} work
 * @returns {void}
 */
function actAtOnce(work) {
  const before = globals.IS_REACT_ACT_ENVIRONMENT;
  globals.IS_REACT_ACT_ENVIRONMENT = true;
  try {
    findAct()(work);
  } finally {
    globals.IS_REACT_ACT_ENVIRONMENT = before;
  }
}

module.exports = { actAndWait, actAtOnce };
