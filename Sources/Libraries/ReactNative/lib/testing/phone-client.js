const { device } = require("../device");
const { Program } = require("./program");
const { TestClock } = require("./test-clock");
const { ProcessZone } = require("../process-zone");

/**
 * @typedef {object} State As `unlocksim phone` gives it.
 * @property {import("../device").Time} now
 * @property {number} zoneHours
 * @property {number} promptCount
 * @property {boolean} promptIsOpen
 * @property {boolean} locked
 * @property {boolean} unfinished
 * @property {number | null} quietFor
 * @property {number | null} runsFor
 */

/** Speaks to `unlocksim phone`, and keeps the test's time and the phone's together. */
class PhoneClient {
  /** @type {Program | undefined} */
  #program = new Program();
  /** @type {TestClock} */
  clock = new TestClock();
  /** @type {ProcessZone} */
  #zone = new ProcessZone();
  /** @type {import("../device").PhoneEvent[]} Those that the app has not been told yet. */
  events = [];
  /** @type {State} */
  state = this.#request("phone.state", {});

  /** @returns {void} */
  reset() {
    this.events = [];
    this.clock.reset();
    this.#zone.follow(0);
    this.state = this.#request("phone.reset", {});
  }

  /** @returns {void} A later request starts another program, as one from an `afterAll` does. */
  close() {
    this.#program?.close();
    this.#program = undefined;
    this.clock.cancelAlarm();
    this.clock.reset();
    this.#zone.follow(0);
    this.events = [];
    this.state = { ...this.state, promptIsOpen: false, unfinished: false };
  }

  /**
   * A call of the app's.
   * @param {string} method
   * @param {object} params
   * @returns {any}
   */
  call(method, params) {
    this.catchUp();
    const eventsBefore = this.events.length;
    const answer = this.#request(method, params);
    if (this.events.length > eventsBefore || answer.pending !== undefined) this.control("phone.state");
    return answer;
  }

  /**
   * A request of the test's.
   * @param {string} method
   * @param {object} [params]
   * @returns {void}
   */
  control(method, params = {}) {
    this.catchUp();
    this.state = this.#request(method, params);
    this.#zone.follow(this.state.zoneHours);
  }

  /**
   * The phone makes up the time by which the test, or a step, has moved the timers.
   * @param {{ pausing: boolean }} [how] Whether the app will get its turn before an Auto-Lock takes effect.
   * @returns {void}
   */
  catchUp({ pausing } = { pausing: false }) {
    const milliseconds = this.clock.takeLead();
    if (milliseconds > 0) this.#goOn("phone.wait", { milliseconds, pausing });
  }

  /**
   * @param {string} sentence
   * @returns {number | null} Null unless it only lets time pass.
   */
  measure(sentence) {
    this.catchUp();
    const { milliseconds, movesClock, zoneHours } = this.#request("phone.measure", { sentence });
    if (movesClock && !this.clock.canFollow) {
      throw new Error(
        `"${sentence}" cannot be judged, since Date, performance.now or setTimeout is a mock that the phone cannot move. ` +
          "Use real timers, or jest.useFakeTimers() with Date and setTimeout faked and without legacyFakeTimers.",
      );
    }
    if (zoneHours !== this.state.zoneHours && !this.#zone.canFollow(zoneHours)) {
      throw new Error(
        `"${sentence}" cannot be judged, since Date cannot take that zone. ` +
          "Stay between 12 hours west and 14 hours east of UTC, and do not use Jest's workerThreads.",
      );
    }
    return milliseconds;
  }

  /**
   * @param {string} sentence
   * @returns {void}
   */
  apply(sentence) {
    this.catchUp();
    const before = this.state.now;
    this.control("phone.apply", { sentence, pausing: true });
    this.#followStep(before);
  }

  /** @returns {void} Completes a step that has paused. */
  finish() {
    this.catchUp();
    this.#goOn("phone.finish", {});
  }

  /**
   * @param {number} limit
   * @returns {number} How much has passed.
   */
  passToNextStop(limit) {
    this.control("phone.state");
    const { now, quietFor, runsFor } = this.state;
    const span = Math.min(limit, Math.max(1, quietFor ?? limit));
    if (runsFor !== 0) return this.clock.runToNextTimer(Math.min(span, runsFor ?? span));
    this.control("phone.wait", { milliseconds: span });
    this.#followStep(now);
    return span;
  }

  /** @returns {void} */
  answerPrompt() {
    this.control("phone.answerPrompt");
    const reason = Reflect.get(this.state, "canceledBecause");
    // A cancel looks like a refusal to most tests, so one that nobody meant must not pass unseen.
    if (reason) console.warn(`unlocksim: A prompt was canceled unanswered. ${reason}`);
  }

  /**
   * @param {number} pending
   * @returns {unknown}
   */
  takeAnswer(pending) {
    const index = this.events.findIndex(({ method, params }) => method === "answered" && params.pending === pending);
    return this.events.splice(index, 1)[0].params.result;
  }

  /** @returns {import("./history").Entry[]} */
  readHistory() {
    return this.#request("phone.history", {});
  }

  /** @returns {void} */
  deliverEvent() {
    const [event] = this.events.splice(0, 1);
    if (event.method === "enteringForeground") this.clock.resume();
    if (event.method === "ended") this.clock.clearTimers();
    device.hear(event);
  }

  /**
   * For a request that completes a paused step, which may set the clock. The timers have had any time that passes.
   * @param {string} method
   * @param {object} params
   * @returns {void}
   */
  #goOn(method, params) {
    const before = this.state.now;
    this.state = this.#request(method, params);
    this.#zone.follow(this.state.zoneHours);
    const { wall, uptime, boot } = this.state.now;
    const jump = wall - before.wall - (uptime - before.uptime);
    if (boot === before.boot && jump !== 0) this.clock.setDateBy(jump);
  }

  /**
   * For a step that has moved the phone's clocks while the app's timers stood still.
   * @param {import("../device").Time} before
   * @returns {void}
   */
  #followStep(before) {
    const { wall, uptime, boot } = this.state.now;
    if (boot === before.boot) {
      const passed = uptime - before.uptime;
      this.clock.withhold(passed);
      this.clock.setDateBy(wall - before.wall - passed);
    } else {
      this.clock.setDateBy(wall - before.wall);
      // React Native counts `performance.now()` from the phone's start.
      this.clock.setUptimeBy(uptime - performance.now());
    }
  }

  /**
   * @param {string} method
   * @param {object} params
   * @returns {any}
   */
  #request(method, params) {
    this.#program ??= new Program();
    return this.#program.request(method, params, this.events);
  }
}

module.exports = { PhoneClient };
