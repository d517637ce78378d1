const { replaceDate, replacePerformance } = require("../clocks");
const { TimerQueue } = require("../timer-queue");

/** A screen draws sixty frames a second. */
const frameMilliseconds = 16;

/** A guest's clocks and timers, which only the phone's events move. */
class GuestClock {
  /** @type {TimerQueue} */
  queue = new TimerQueue();
  /** @type {number} */
  #wall = 0;
  /** @type {number} */
  #lastID = 0;

  constructor() {
    replaceDate(() => this.#wall);
    replacePerformance(() => this.queue.now);
    /** @type {(id: number) => void} */
    const clear = (id) => {
      this.queue.timers.delete(id);
    };
    /** @type {(repeats: boolean) => (work: Function, delay?: number, ...rest: unknown[]) => number} */
    const starter =
      (repeats) =>
      (work, delay, ...rest) => {
        this.#lastID += 1;
        this.queue.add(this.#lastID, () => work(...rest), delay, { repeats });
        return this.#lastID;
      };
    const after = starter(false);
    Object.assign(globalThis, {
      setTimeout: after,
      setInterval: starter(true),
      requestAnimationFrame: (/** @type {Function} */ work) => after(() => work(this.queue.now), frameMilliseconds),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
    });
  }

  /**
   * @param {import("../device").Time} now
   * @returns {void}
   */
  set(now) {
    this.#wall = now.wall;
    this.queue.now = now.uptime;
  }
}

module.exports = { GuestClock };
