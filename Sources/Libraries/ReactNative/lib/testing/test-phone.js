const { setImmediate } = require("node:timers");
const { fromBase64, toBase64 } = require("../apple");
const { device } = require("../device");
const { actAndWait, actAtOnce } = require("./act");
const { PhoneClient } = require("./phone-client");

/** @typedef {import("../device").Link} Link */

/** More than any app needs in answer to one step. */
const mostPromptsInARow = 20;
const mostFiringsInAStep = 10_000;
/** Work goes from promise to timer to render and back, so the app is at rest only after a few turns with no news. */
const quietTurns = 3;

/**
 * The phone of a test. It tells the app one thing at a time, and lets the app finish with each.
 * @implements {Link}
 */
class TestPhone {
  /** @type {PhoneClient} */
  client = new PhoneClient();
  /** @type {Array<{ error: Error, origin?: import("../device").Origin }>} Errors that the app may have caught. */
  troubles = [];
  /** @type {string | undefined} The call that the test should be waiting for. */
  busyWith;
  /** @type {Promise<void> | undefined} React lets no two turns overlap, even if one is of an earlier test. */
  lastTurn;
  /** @type {() => void} It throws if a step taken now would reach no test. */
  checkMoment = () => {};
  /** @type {boolean} */
  #answersPrompts = true;
  /** @type {boolean} */
  #turnIsScheduled = false;
  /** @type {number} It changes at each reset, which ends a step that is still going on. */
  #life = 0;

  /** @returns {TestPhone} */
  static current() {
    device.link ??= new TestPhone();
    if (!("client" in device.link)) throw new Error("A guest cannot move its phone. Write the steps in a scenario.");
    return /** @type {TestPhone} */ (device.link);
  }

  // What a test does

  /** @returns {void} */
  reset() {
    this.client.reset();
    device.reset();
    this.#setAlarm();
    this.busyWith = undefined;
    this.#answersPrompts = true;
    this.#life += 1;
  }

  /** @returns {void} */
  close() {
    this.client.close();
    this.#answersPrompts = false;
    this.#life += 1;
  }

  /**
   * @param {string} sentence
   * @returns {Promise<void>}
   */
  apply(sentence) {
    return this.#drive(`phone.apply("${sentence}")`, async () => {
      const span = this.client.measure(sentence);
      if (span !== null) return this.#pass(span);
      this.client.apply(sentence);
      await this.#settle();
    });
  }

  /** @returns {Promise<void>} */
  settle() {
    return this.#drive("phone.settle()", async () => {});
  }

  /**
   * @param {string} sentence
   * @returns {void}
   */
  answerPromptsWith(sentence) {
    this.checkMoment();
    this.client.control("phone.answerPromptsWith", { sentence });
    this.#answersPrompts = true;
    this.#scheduleTurn();
  }

  /** @returns {void} */
  leavePromptsOpen() {
    this.checkMoment();
    this.#answersPrompts = false;
  }

  /** @returns {import("./phone-client").State} */
  readState() {
    this.client.control("phone.state");
    this.#scheduleTurn();
    return this.client.state;
  }

  // What the app does

  /** @type {Link["call"]} */
  call(method, params) {
    try {
      return this.client.call(method, params);
    } catch (error) {
      this.troubles.push({ error: /** @type {Error} */ (error) });
      throw error;
    } finally {
      this.#scheduleTurn();
    }
  }

  /** @type {Link["block"]} */
  block(pending, origin) {
    if (this.#answersPrompts) {
      this.client.answerPrompt();
      return this.client.takeAnswer(pending);
    }
    this.client.control("phone.apply", { sentence: "the prompt is interrupted" });
    const error = new Error(
      `${origin.via} blocks until its prompt ends, so no step can answer it. Use phone.answerPromptsWith().`,
    );
    this.distrust(error, origin);
    throw error;
  }

  /** @type {Link["readFile"]} */
  readFile(name) {
    const { bytes } = this.call("file.read", { name });
    return bytes === null ? undefined : fromBase64(bytes);
  }

  /** @type {Link["writeFile"]} */
  writeFile(name, text) {
    this.call("file.write", { name, bytes: toBase64(text), via: "AsyncStorage" });
  }

  /** @type {Link["distrust"]} */
  distrust(error, origin) {
    this.troubles.push({ error, origin });
  }

  // Turns

  /** @returns {(() => void) | undefined} */
  #nextTurn() {
    const client = this.client;
    if (client.events.length > 0) return () => client.deliverEvent();
    if (client.state.unfinished) return () => client.finish();
    if (client.state.promptIsOpen && this.#answersPrompts) return () => client.answerPrompt();
    return undefined;
  }

  /** @returns {void} The phone goes on by itself while the test waits for the app. */
  #scheduleTurn() {
    if (this.busyWith) return;
    this.#setAlarm();
    if (this.#turnIsScheduled || !this.#nextTurn()) return;
    this.#turnIsScheduled = true;
    setImmediate(() => {
      this.#turnIsScheduled = false;
      const turn = this.#nextTurn();
      if (this.busyWith || !turn) return;
      this.#takeAtOnce(turn);
      this.#scheduleTurn();
    });
  }

  /** @returns {void} */
  #setAlarm() {
    const client = this.client;
    client.clock.cancelAlarm();
    if (client.state.runsFor === 0 && !device.hasEnded) client.clock.suspend();
    client.clock.setAlarm(client.state, (reallyPassed) => {
      client.catchUp({ pausing: true });
      if (reallyPassed > 0) client.control("phone.wait", { milliseconds: reallyPassed, pausing: true });
      // Jest's clock runs on as soon as this returns, so the app must hear it now.
      while (client.events.length > 0 || client.state.unfinished) this.#takeAtOnce(this.#nextTurn());
      this.#scheduleTurn();
    });
  }

  /**
   * @param {(() => void) | undefined} turn
   * @returns {void}
   */
  #takeAtOnce(turn) {
    try {
      if (turn) actAtOnce(turn);
    } catch (error) {
      this.troubles.push({ error: /** @type {Error} */ (error) });
    }
  }

  /**
   * @param {string} name
   * @param {() => Promise<void>} work It begins when the app is at rest.
   * @returns {Promise<void>}
   */
  async #drive(name, work) {
    this.checkMoment();
    if (this.busyWith) throw new Error(`${name} was called before ${this.busyWith} had ended. Put await before both.`);
    const life = this.#life;
    this.busyWith = name;
    this.client.clock.cancelAlarm();
    try {
      await this.#settle();
      await work();
    } finally {
      if (life === this.#life) this.busyWith = undefined;
      this.#scheduleTurn();
    }
  }

  /**
   * @param {() => void} turn
   * @returns {Promise<void>}
   */
  async #take(turn) {
    const life = this.#life;
    await this.lastTurn;
    const taking = actAndWait(async () => {
      if (life === this.#life) turn();
      await new Promise((resolve) => setImmediate(resolve));
    });
    this.lastTurn = taking.catch(() => {});
    await taking;
    // Its test has ended, so nobody is left to hear of it, and it must not act on the next test's phone.
    if (life !== this.#life) await new Promise(() => {});
  }

  /** @returns {Promise<void>} */
  async #settle() {
    this.client.catchUp({ pausing: true });
    const promptsBefore = this.client.state.promptCount;
    let quiet = 0;
    for (let turn = this.#nextTurn(); turn || quiet < quietTurns; turn = this.#nextTurn()) {
      if (this.client.state.promptCount - promptsBefore > mostPromptsInARow) {
        throw new Error(`The app prompts in a loop: it has opened over ${mostPromptsInARow} prompts in a row.`);
      }
      quiet = turn ? 0 : quiet + 1;
      await this.#take(turn ?? (() => this.client.clock.fireDueTimers()));
    }
    // It is the state in which the next call will launch the app.
    if (device.hasEnded) device.appState = this.client.state.locked ? "background" : "active";
  }

  /**
   * Time stops at each timer and at each thing that the phone does by itself, so that the app meets them in order.
   * @param {number} span
   * @returns {Promise<void>}
   */
  async #pass(span) {
    let left = span;
    for (let firings = 0; left > 0; firings++) {
      if (firings > mostFiringsInAStep) {
        throw new Error(`The code's timers fired ${mostFiringsInAStep} times in one step. Let less time pass at once.`);
      }
      await this.#take(() => {
        left -= this.client.passToNextStop(left);
      });
      await this.#settle();
    }
  }
}

module.exports = { TestPhone };
