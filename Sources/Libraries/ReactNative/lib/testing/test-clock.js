const { replaceDate, replacePerformance } = require("../clocks");
const { FakeTimers, RealTimers } = require("./timers");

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

  constructor() {
    const realDate = Date.now;
    const realPerformance = performance;
    replaceDate(() => realDate() + this.#real.elapsed + this.#dateShift);
    replacePerformance(() => {
      const passed = this.#real.elapsed + (FakeTimers.current?.elapsed ?? 0);
      return realPerformance.now() + passed + this.#uptimeShift;
    });
    this.#shiftedPerformances.add(performance);
  }

  /** @returns {RealTimers | FakeTimers} */
  get #timers() {
    return FakeTimers.current ?? this.#real;
  }

  /** @returns {void} */
  reset() {
    this.forgetTimers();
    this.#dateShift = -this.#real.elapsed;
    this.takeLead();
  }

  /** @returns {void} */
  forgetTimers() {
    this.#real.forgetThoseOfTest();
    this.#withheld = 0;
  }

  /** @returns {boolean} False if the test has mocked a clock in another way, which no step can move. */
  get canFollow() {
    const before = Date.now();
    this.setDateBy(1000);
    const dateFollows = Date.now() - before >= 1000;
    this.setDateBy(-1000);
    return dateFollows && this.#timers.areInUse;
  }

  /** @returns {number} How far the timers have run since this was last asked, which the phone must now make up. */
  takeLead() {
    const fake = FakeTimers.current;
    const clock = fake?.clock ?? this.#real;
    const elapsed = this.#timers.elapsed;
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

  /** @returns {void} The app runs again, and so do the timers that came due meanwhile. */
  resume() {
    const span = this.#withheld;
    this.withhold(-span);
    const clock = FakeTimers.current?.clock ?? this.#real;
    // The phone has had this time already.
    this.#given.set(clock, (this.#given.get(clock) ?? 0) + span);
    this.#timers.jump(span);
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
      const fakePerformance = performance;
      const earlierShift = this.#uptimeShift;
      replacePerformance(() => fakePerformance.now() + this.#uptimeShift - earlierShift);
      this.#shiftedPerformances.add(performance);
    }
    this.#uptimeShift += span;
  }
}

module.exports = { TestClock };
