const { link, refuseUncovered } = require("./lib/native");

/**
 * @typedef {typeof import("./types/async-storage")} Package
 * @typedef {import("./types/async-storage").Entry} Entry
 */

/** The package keeps its folder out of backups, unless the app's Info.plist says otherwise. */
const manifest = "unlocksim-no-backup/AsyncStorage.json";

/** @returns {Map<string, string>} */
function load() {
  if (!link().call("container.status", {}).readable) {
    throw new Error("[AsyncStorage] Failed to read storage file. The phone has not been unlocked since its restart.");
  }
  return new Map(Object.entries(JSON.parse(link().readFile(manifest) ?? "{}")));
}

/**
 * @param {(entries: Map<string, string>) => void} edit
 * @returns {void}
 */
function change(edit) {
  const entries = load();
  edit(entries);
  link().writeFile(manifest, JSON.stringify(Object.fromEntries(entries)));
}

/**
 * @param {unknown} key
 * @returns {string}
 */
function checked(key) {
  if (typeof key === "string" && key !== "") return key;
  throw new Error("[AsyncStorage] Invalid key. It must be a string of at least one character.");
}

/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} old
 * @param {unknown} given
 * @returns {unknown}
 */
function merged(old, given) {
  if (!isObject(old) || !isObject(given)) return given;
  const changes = Object.entries(given).map(([name, value]) => [name, merged(old[name], value)]);
  return { ...old, ...Object.fromEntries(changes) };
}

/**
 * @param {readonly Entry[]} given
 * @param {{ merges: boolean }} how
 * @returns {void}
 */
function store(given, { merges }) {
  change((entries) => {
    for (const [key, value] of given) {
      if (typeof value !== "string") throw new Error(`[AsyncStorage] The value for "${key}" must be a string.`);
      const old = entries.get(checked(key));
      if (merges && old !== undefined) entries.set(key, JSON.stringify(merged(JSON.parse(old), JSON.parse(value))));
      else entries.set(key, value);
    }
  });
}

/**
 * @param {readonly string[]} keys
 * @returns {Array<[string, string | null]>}
 */
function read(keys) {
  const entries = load();
  return keys.map((key) => [key, entries.get(checked(key)) ?? null]);
}

/**
 * @param {readonly string[]} keys
 * @returns {void}
 */
function remove(keys) {
  change((entries) => {
    for (const key of keys) entries.delete(checked(key));
  });
}

/**
 * Each function gives its outcome both to a callback and as a promise.
 * @template Result
 * @param {import("./types/async-storage").Callback<Result> | undefined} callback
 * @param {() => Result} work
 * @returns {Promise<Result>}
 */
function report(callback, work) {
  /** @type {Promise<Result>} */
  const outcome = new Promise((resolve) => resolve(work()));
  if (callback) outcome.then((result) => callback(null, result), callback);
  return outcome;
}

/** @type {Package["default"]} */
const AsyncStorage = {
  // The package gives null for an empty text too.
  getItem: (key, callback) => report(callback, () => read([key])[0][1] || null),
  setItem: (key, value, callback) => report(callback, () => store([[key, value]], { merges: false })),
  mergeItem: (key, value, callback) => report(callback, () => store([[key, value]], { merges: true })),
  removeItem: (key, callback) => report(callback, () => remove([key])),
  getAllKeys: (callback) => report(callback, () => [...load().keys()]),
  clear: (callback) => report(callback, () => change((entries) => entries.clear())),
  multiGet: (keys, callback) => report(callback, () => read(keys)),
  multiSet(entries, callback) {
    if (!Array.isArray(entries?.[0])) throw new Error("[AsyncStorage] multiSet needs one or more [key, value] pairs.");
    return report(callback, () => store(entries, { merges: false }));
  },
  multiMerge: (entries, callback) => report(callback, () => store(entries, { merges: true })),
  multiRemove: (keys, callback) => report(callback, () => remove(keys)),
  // No read is ever held back here.
  flushGetRequests() {},
  getMany: () => refuseUncovered("AsyncStorage 3's getMany"),
  setMany: () => refuseUncovered("AsyncStorage 3's setMany"),
  removeMany: () => refuseUncovered("AsyncStorage 3's removeMany"),
};

/** @type {Package["useAsyncStorage"]} */
const useAsyncStorage = (key) => ({
  getItem: (callback) => AsyncStorage.getItem(key, callback),
  setItem: (value, callback) => AsyncStorage.setItem(key, value, callback),
  mergeItem: (value, callback) => AsyncStorage.mergeItem(key, value, callback),
  removeItem: (callback) => AsyncStorage.removeItem(key, callback),
});

/** @type {Package["createAsyncStorage"]} */
const createAsyncStorage = () => refuseUncovered("AsyncStorage 3's createAsyncStorage");

// Node and some bundlers take the whole of a CommonJS module for its default export.
module.exports = AsyncStorage;
Object.defineProperty(module.exports, "__esModule", { value: true });
Object.defineProperty(module.exports, "default", { value: AsyncStorage });
Object.defineProperty(module.exports, "useAsyncStorage", { value: useAsyncStorage });
Object.defineProperty(module.exports, "createAsyncStorage", { value: createAsyncStorage });
