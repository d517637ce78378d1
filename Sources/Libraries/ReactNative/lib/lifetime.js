/** How long a listener or a timer serves, where tests follow each other in one process. */
class Lifetime {
  /** @type {() => boolean} */
  #mayOutlastTest;
  /** @type {boolean} */
  #testHasEnded = false;

  /** @param {() => boolean} mayOutlastTest */
  constructor(mayOutlastTest) {
    this.#mayOutlastTest = mayOutlastTest;
  }

  /** @returns {Lifetime} */
  static endless() {
    return new Lifetime(() => true);
  }

  /** @returns {Lifetime} */
  static ofOneTest() {
    return new Lifetime(() => false);
  }

  /**
   * Jest keeps a module for all later tests, even if a test was the first to load it. So what it sets up while it
   * loads stays too, until `jest.resetModules()` drops it.
   * @returns {Lifetime}
   */
  static ofRunningCode() {
    // A module is listed before those that it loads, so the last is the one whose code is running.
    const loading = Object.entries(require.cache).filter(([, listed]) => listed?.loaded === false);
    const [file, owner] = loading.at(-1) ?? [];
    return file ? new Lifetime(() => require.cache[file] === owner) : Lifetime.ofOneTest();
  }

  /** @returns {boolean} It can become true at any time, since a test may reset the modules. */
  get isOver() {
    return this.#testHasEnded && !this.#mayOutlastTest();
  }

  /** @returns {void} */
  noteEndOfTest() {
    this.#testHasEnded = true;
  }
}

module.exports = { Lifetime };
