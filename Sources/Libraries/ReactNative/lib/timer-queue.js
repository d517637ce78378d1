/**
 * @typedef {import("./lifetime").Lifetime} Lifetime
 * @typedef {{ work: () => void, due: number, interval?: number, lifetime?: Lifetime }} Timer
 */

/** Timers on a clock that only the phone moves. */
class TimerQueue {
  /** @type {number} */
  now = 0;
  /** @type {Map<number, Timer>} */
  timers = new Map();

  /**
   * @param {number} id
   * @param {() => void} work
   * @param {unknown} delay As it was given to `setTimeout`.
   * @param {{ repeats: boolean, lifetime?: Lifetime }} kind
   * @returns {void}
   */
  add(id, work, delay, { repeats, lifetime }) {
    const span = Math.max(0, Math.trunc(Number(delay)) || 0);
    const interval = repeats ? Math.max(1, span) : undefined;
    this.timers.set(id, { work, due: this.now + (interval ?? span), interval, lifetime });
  }

  /** @returns {number} Infinity if there is none. */
  get nextDue() {
    let earliest = Infinity;
    for (const timer of this.timers.values()) earliest = Math.min(earliest, timer.due);
    return earliest;
  }

  /**
   * Each fires once, however overdue it is. Those that they set wait for the next call.
   * @returns {void}
   */
  fireDue() {
    const due = [...this.timers].filter(([, timer]) => timer.due <= this.now);
    due.sort(([, one], [, other]) => one.due - other.due);
    for (const [id, timer] of due) {
      if (!this.timers.has(id)) continue;
      if (timer.interval === undefined) this.timers.delete(id);
      else timer.due = this.now + timer.interval;
      timer.work();
    }
  }
}

module.exports = { TimerQueue };
