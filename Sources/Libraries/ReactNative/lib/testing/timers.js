const { device } = require("../device");
const { TimerQueue } = require("../timer-queue");

/** @typedef {import("../lifetime").Lifetime} Lifetime */

/**
 * What a step needs of the timers that the test's code has now.
 * @typedef {object} Timers
 * @property {object} clock It is the same for as long as these timers are.
 * @property {number} elapsed How far they have been moved.
 * @property {(limit: number) => void} runToNext Moves to the next timer and fires it, or moves as far as the limit.
 * @property {(span: number) => void} jump Moves at once, and then fires each overdue timer once.
 */

/**
 * The clock of @sinonjs/fake-timers, which is behind Jest's.
 * @typedef {object} FakeClock
 * @property {number} now
 * @property {() => [number, number]} hrtime
 * @property {(work: () => void, delay: number) => unknown} setTimeout
 * @property {(handle: unknown) => void} clearTimeout
 * @property {() => void} next
 * @property {() => void} reset
 * @property {Record<string, { func: (...given: unknown[]) => void }>} [timers]
 * @property {string[]} methods Those that it has faked.
 * @property {(span: number) => void} tick
 * @property {(span: number) => void} jump
 * @property {(time: number) => void} setSystemTime
 */

/**
 * Node's timers. Each fires when its time has really passed, or when steps have let as much pass.
 * @implements {Timers}
 */
class RealTimers {
  /** @type {TimerQueue} */
  #queue = new TimerQueue();
  /** @type {typeof clearTimeout} */
  #clear = clearTimeout;
  /** @type {Set<Lifetime>} Those that were set before the app's process ended. They do nothing until the next test. */
  #ofEndedProcess = new Set();

  constructor() {
    globalThis.setTimeout = this.#following(setTimeout, { repeats: false });
    globalThis.setInterval = this.#following(setInterval, { repeats: true });
    globalThis.clearTimeout = this.#forgetting(clearTimeout);
    globalThis.clearInterval = this.#forgetting(clearInterval);
  }

  /** @returns {object} */
  get clock() {
    return this.#queue;
  }

  /** @returns {number} */
  get elapsed() {
    return this.#queue.now;
  }

  /** @returns {boolean} False if something has replaced `setTimeout` since. */
  get areInUse() {
    const handle = setTimeout(() => {}, 1);
    const isFollowed = this.#queue.timers.has(Number(handle));
    clearTimeout(handle);
    return isFollowed;
  }

  /** @type {Timers["runToNext"]} */
  runToNext(limit) {
    this.jump(Math.min(limit, Math.max(0, this.#queue.nextDue - this.#queue.now)));
  }

  /** @type {Timers["jump"]} */
  jump(span) {
    this.#queue.now += span;
    this.#queue.fireDue();
  }

  /** @returns {void} */
  noteEndOfProcess() {
    this.clear();
    for (const { lifetime } of this.#queue.timers.values()) if (lifetime) this.#ofEndedProcess.add(lifetime);
  }

  /** @returns {void} What a test left behind must not act on a later one. */
  clear() {
    this.#ofEndedProcess.clear();
    for (const [id, timer] of this.#queue.timers) {
      timer.lifetime?.noteEndOfTest();
      if (timer.lifetime?.isOver) this.#end(id);
    }
  }

  /**
   * @param {number} id
   * @returns {void}
   */
  #end(id) {
    this.#queue.timers.delete(id);
    if (device.isInUse) this.#clear(id);
  }

  /**
   * @template {(...given: any[]) => NodeJS.Timeout} Start
   * @param {Start} start
   * @param {{ repeats: boolean }} kind
   * @returns {Start}
   */
  #following(start, { repeats }) {
    return new Proxy(start, {
      apply: (real, _this, [work, delay, ...rest]) => {
        if (typeof work !== "function") return real(work, delay, ...rest);
        // React's scheduler may wait on one with no delay, and would never run again without it.
        const lifetime = delay ? device.newLifetime() : undefined;
        const fire = () => {
          if (!lifetime || !device.isInUse) work.apply(handle, rest);
          else if (lifetime.isOver) this.#end(Number(handle));
          else if (!this.#ofEndedProcess.has(lifetime)) work.apply(handle, rest);
        };
        const fireInRealTime = () => {
          if (!repeats) this.#queue.timers.delete(Number(handle));
          fire();
        };
        const fireInStep = () => {
          if (!repeats) this.#clear(handle);
          fire();
        };
        const handle = real(fireInRealTime, delay);
        this.#queue.add(Number(handle), fireInStep, delay, { repeats, lifetime });
        return handle;
      },
    });
  }

  /**
   * @template {(handle: any) => void} Clear
   * @param {Clear} clear
   * @returns {Clear}
   */
  #forgetting(clear) {
    return new Proxy(clear, {
      apply: (real, _this, [handle]) => {
        this.#queue.timers.delete(Number(handle));
        real(handle);
      },
    });
  }
}

/**
 * Those of `jest.useFakeTimers()`.
 * @implements {Timers}
 */
class FakeTimers {
  /** @param {FakeClock} clock */
  constructor(clock) {
    this.clock = clock;
  }

  /** @returns {FakeTimers | undefined} */
  static get current() {
    const clock = Reflect.get(Date, "clock");
    return clock && new FakeTimers(clock);
  }

  /** @returns {number} It is not read from `Date`, which a test may set to any day. */
  get elapsed() {
    const [seconds, nanoseconds] = this.clock.hrtime();
    return seconds * 1000 + Math.floor(nanoseconds / 1e6);
  }

  /** @returns {boolean} */
  get areInUse() {
    return Reflect.get(clearTimeout, "clock") === this.clock || Reflect.get(setTimeout, "clock") === this.clock;
  }

  /** @type {Timers["runToNext"]} */
  runToNext(limit) {
    const last = this.clock.setTimeout(() => {}, limit);
    try {
      this.clock.next();
    } finally {
      this.clock.clearTimeout(last);
    }
    this.clock.tick(0);
  }

  /**
   * The timers that are set now do nothing when the test advances the clock past them.
   * @returns {() => void} It ends that, and does the work of each that came due, once.
   */
  hold() {
    /** @type {Map<object, () => void>} */
    const overdue = new Map();
    let isHolding = true;
    for (const timer of Object.values(this.clock.timers ?? {})) {
      const work = timer.func;
      timer.func = (...given) => {
        if (isHolding) overdue.set(timer, () => work(...given));
        else work(...given);
      };
    }
    return () => {
      isHolding = false;
      for (const work of overdue.values()) work();
    };
  }

  /** @type {Timers["jump"]} */
  jump(span) {
    if (span === 0) this.clock.tick(0);
    else this.clock.jump(span);
  }
}

module.exports = { RealTimers, FakeTimers };
