const nodeTimers = require("node:timers");
const { replaceDate, replacePerformance } = require("../clocks");
const { FakeTimers, RealTimers } = require("./timers");

/** Enough for a slow return from a prompt. A slow test must not meet an Auto-Lock that no step has caused. */
const longestRealAlarm = 10_000;

/** Keeps `Date`, `performance.now` and the timers of a test's code with the phone, be they real or fake. */
class TestClock {
  /** @type {RealTimers} */
  #real = new RealTimers();
  /** @type {number} */
  #dateShift = 0;
  /** @type {number} */
  #uptimeShift = 0;
  /** @type {WeakSet<object>} Each of Jest's fake clocks brings another `performance`. */
  #shiftedPerformances = new WeakSet();
  /** @type {WeakMap<object, number>} How much of each clock's time the phone has been given. */
  #given = new WeakMap();
  /** @type {number} What has passed while the app was suspended, and its timers have not had yet. */
  #withheld = 0;
  /** @type {() => void} */
  cancelAlarm = () => {};
  /** @type {(() => void) | undefined} */
  #releaseTimers;

  constructor() {
    const realDate = Date.now;

    replaceDate(() => realDate() + this.#real.elapsed + this.#dateShift);
    replacePerformance((real) => real + this.#real.elapsed + (FakeTimers.current?.elapsed ?? 0) + this.#uptimeShift);
    this.#shiftedPerformances.add(performance);
  }

  /** @returns {RealTimers | FakeTimers} */
  get #timers() {
    return FakeTimers.current ?? this.#real;
  }

  /** @returns {void} */
  reset() {
    this.#real.clear();
    this.#releaseTimers = undefined;
    this.#withheld = 0;
    this.#dateShift = -this.#real.elapsed;
    this.takeLead();
  }

  /** @returns {void} Those of a process that has ended. */
  clearTimers() {
    this.#real.noteEndOfProcess();
    this.#releaseTimers = undefined;
    const before = { date: Date.now(), uptime: performance.now() };
    // That turns the fake clock back too.
    FakeTimers.current?.clock.reset();
    this.setDateBy(before.date - Date.now());
    this.setUptimeBy(before.uptime - performance.now());
    this.#withheld = 0;
    this.takeLead();
  }

  /**
   * For when the phone will next act by itself or suspend the app, in case the test lets that time pass with no step.
   * @param {{ quietFor: number | null, runsFor: number | null }} state
   * @param {(reallyPassed: number) => void} ring
   * @returns {void}
   */
  setAlarm({ quietFor, runsFor }, ring) {
    this.cancelAlarm();
    const fake = FakeTimers.current?.clock;
    const delay = Math.min(quietFor ?? Infinity, runsFor ? runsFor + 1 : Infinity);
    if (fake && delay < Infinity) {
      const handle = fake.setTimeout(() => ring(0), delay);
      this.cancelAlarm = () => fake.clearTimeout(handle);
    } else if (quietFor !== null && quietFor <= longestRealAlarm) {
      const handle = nodeTimers.setTimeout(ring, quietFor, quietFor).unref();
      this.cancelAlarm = () => nodeTimers.clearTimeout(handle);
    }
  }

  /** @returns {boolean} False if the test has mocked a clock in another way, which no step can move. */
  get canFollow() {
    const probe = 1000;
    const before = { date: Date.now(), uptime: performance.now() };
    this.withhold(probe);
    const moved = Math.min(Date.now() - before.date, performance.now() - before.uptime);
    this.withhold(-probe);
    return Math.round(moved) >= probe && this.#timers.areInUse;
  }

  /** @returns {number} How far the timers have run since this was last asked, which the phone must now make up. */
  takeLead() {
    const { elapsed, clock } = this.#timers;
    // `jest.clearAllTimers()` turns its clock back.
    const lead = Math.max(0, elapsed - (this.#given.get(clock) ?? 0));
    this.#given.set(clock, elapsed);
    return lead;
  }

  /**
   * @param {number} limit
   * @returns {number} How much has passed.
   */
  runToNextTimer(limit) {
    const timers = this.#timers;
    const before = timers.elapsed;
    timers.runToNext(limit);
    return timers.elapsed - before;
  }

  /** @returns {void} */
  fireDueTimers() {
    this.#timers.jump(0);
  }

  /**
   * Time passes for a suspended app, which runs no timer.
   * @param {number} span
   * @returns {void}
   */
  withhold(span) {
    this.#withheld += span;
    this.setDateBy(span);
    this.setUptimeBy(span);
  }

  /** @returns {void} */
  suspend() {
    this.#releaseTimers ??= FakeTimers.current?.hold();
  }

  /** @returns {void} The app runs again, and so do the timers that came due meanwhile. */
  resume() {
    const span = this.#withheld;
    this.withhold(-span);
    const { clock } = this.#timers;
    // The phone has had this time already.
    this.#given.set(clock, (this.#given.get(clock) ?? 0) + span);
    this.#timers.jump(span);
    this.#releaseTimers?.();
    this.#releaseTimers = undefined;
  }

  /**
   * @param {number} span
   * @returns {void}
   */
  setDateBy(span) {
    const fake = FakeTimers.current;
    if (fake) fake.clock.setSystemTime(fake.clock.now + span);
    else this.#dateShift += span;
  }

  /**
   * @param {number} span
   * @returns {void}
   */
  setUptimeBy(span) {
    if (span === 0) return;
    if (!this.#shiftedPerformances.has(performance)) {
      const earlierShift = this.#uptimeShift;
      replacePerformance((fake) => fake + this.#uptimeShift - earlierShift);
      this.#shiftedPerformances.add(performance);
    }
    this.#uptimeShift += span;
  }
}

module.exports = { TestClock };
