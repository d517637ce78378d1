// An adapter imports this before the app's own files, which then get our modules and the phone's clocks.

const Module = require("node:module");
const { device } = require("./lib/device");
const { RunningGuest } = require("./lib/guest/running-guest");
const { codedError } = require("./lib/native");
const { originOf } = require("./lib/origin");
const { standIns } = require("./lib/stand-ins");

/** @typedef {typeof import("./types/guest")} Package */

/** @returns {RunningGuest} */
function connect() {
  const { UNLOCKSIM_FD: socket, UNLOCKSIM_CONTAINER: container } = process.env;
  if (!socket || !container) {
    console.error(`This is a guest, which the phone starts. Run: unlocksim --app "node ${process.argv[1]}"`);
    process.exit(2);
  }
  return new RunningGuest(Number(socket), container);
}

/** @returns {void} */
function replacePackages() {
  /** @type {Map<string, string>} */
  const files = new Map([...Object.entries(standIns), ["react-native", require.resolve("./lib/react-native")]]);
  const realRequire = Module.prototype.require;
  Module.prototype.require = new Proxy(realRequire, {
    apply: (real, importer, [name]) => real.call(importer, files.get(name) ?? name),
  });
}

/**
 * The phone shows the last six lines, and Node's own report has its cause above those.
 * @param {Error} error
 * @returns {never}
 */
function crash(error) {
  const lines = String(error?.stack ?? error).split("\n");
  console.error(lines.slice(0, 6).join("\n"));
  process.exit(1);
}

const guest = connect();
device.link = guest;
replacePackages();
Object.assign(globalThis, { __DEV__: false });
// React Native only logs these, where Node would end.
process.on("unhandledRejection", (reason) => console.error("A promise was rejected with no handler:", reason));
process.on("uncaughtException", crash);
guest.run().catch(crash);

/** @type {Package["start"]} */
const start = (adapter) => {
  guest.adapter = adapter;
};

/** @type {Package["useScreen"]} */
const useScreen = (elements) => {
  const { useLayoutEffect, useRef } = require("react");
  const screen = useRef(elements);
  useLayoutEffect(() => {
    screen.current = elements;
    guest.hookScreens.add(screen);
  });
  useLayoutEffect(() => () => void guest.hookScreens.delete(screen), []);
};

/** @type {Package["text"]} */
const text = (shown, { isPrivate = false } = {}) => ({ type: "text", text: shown, private: isPrivate });

/** @type {Package["button"]} */
const button = (label, action, role) => ({ type: "button", label, role, action });

/** @type {Package["field"]} */
const field = (label, submit, { isSecure = false } = {}) => ({ type: "field", label, secure: isSecure, submit });

/** @type {Package["passwordField"]} */
const passwordField = (label, submit) => ({ type: "field", label, secure: true, role: "password", submit });

/** @type {Package["pinField"]} */
const pinField = (label, submit, { digits = 6 } = {}) => ({ type: "field", label, role: "pin", digits, submit });

/** @type {Package["secretField"]} */
const secretField = (label, submit) => ({ type: "field", label, role: "secret", submit });

/** @type {Package["ownersData"]} */
const ownersData = () => ({ type: "owners-data" });

/** @type {Package["postNotification"]} */
const postNotification = (shown, link) => {
  guest.call("notification.post", { text: shown, url: link, ...originOf("postNotification()") });
};

/** @type {Package["bootID"]} */
const bootID = () => String(guest.now.boot);

/** @type {Package["account"]} */
const account = {
  async signIn(password) {
    const { secret, error } = guest.call("account.signIn", { password, ...originOf("signIn()") });
    if (error) throw codedError(error, `The sign-in failed: ${error}.`);
    return secret;
  },
  async status() {
    return guest.call("account.status", originOf("status()")).status;
  },
};

module.exports = {
  start,
  useScreen,
  text,
  button,
  field,
  passwordField,
  pinField,
  secretField,
  ownersData,
  postNotification,
  bootID,
  account,
};
