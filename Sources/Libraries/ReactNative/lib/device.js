const { Lifetime } = require("./lifetime");

/**
 * @typedef {{ wall: number, uptime: number, boot: number }} Time
 * @typedef {{ id?: number, method: string, params: { now: Time, [name: string]: any } }} PhoneEvent
 * @typedef {{ file: string, line: number }} Site
 * @typedef {{ via: string, at?: Site }} Origin A function of one of the packages, and the team's line that called it.
 * @typedef {import("../types/app-state").AppStateStatus} Status
 * @typedef {{ hear: (status: Status) => void, lifetime: Lifetime, processHasEnded: boolean }} Listener
 */

/**
 * The phone as the modules reach it: a program that a test has started, or the one that has started this guest.
 * @typedef {object} Link
 * @property {(method: string, params: object) => any} call One call of the guest protocol.
 * @property {(pending: number, origin: Origin) => any} block Returns the answer once that call's prompt has ended.
 * @property {(name: string) => string | undefined} readFile
 * @property {(name: string, text: string) => void} writeFile
 * @property {(error: Error, origin: Origin) => void} distrust Keeps a result from passing if the app catches the error.
 */

/** All that the modules remember. */
class Device {
  /** @type {Link | undefined} */
  link;
  /** @type {Status} */
  appState = "active";
  /** @type {boolean} No process of the app runs. */
  hasEnded = false;
  /** @type {boolean} False in a test file that has loaded none of the modules. */
  isInUse = false;
  /** @type {Set<Listener>} */
  listeners = new Set();
  /** @type {Map<number, (answer: any) => void>} What goes on when a call's prompt has ended. */
  waiting = new Map();
  /** @type {Map<string, Array<() => void>>} The work on each native queue, with what is running first. */
  queues = new Map();
  /** @type {() => Lifetime} For a listener or a timer that is added now. */
  newLifetime = Lifetime.ofOneTest;

  /**
   * Tells the app what React Native would. It makes nothing of `enteringForeground`.
   * @param {PhoneEvent} event
   * @returns {void}
   */
  hear({ method, params }) {
    switch (method) {
      case "answered":
        this.answer(params.pending, params.result);
        break;
      case "becameActive":
        this.announce("active");
        break;
      case "resignedActive":
        this.announce("inactive");
        break;
      case "enteredBackground":
        this.announce("background");
        break;
      case "launched":
        // An app that the user has opened may be active before its JavaScript runs, and then gets no event for that.
        this.appState = params.inBackground ? "background" : "active";
        this.hasEnded = false;
        break;
      case "ended":
        this.forgetCalls();
        this.hasEnded = true;
        for (const listener of this.listeners) listener.processHasEnded = true;
        break;
    }
  }

  /** @returns {void} */
  reset() {
    this.forgetCalls();
    this.appState = "active";
    this.hasEnded = false;
    for (const listener of this.listeners) listener.processHasEnded = false;
  }

  /** @returns {void} */
  forgetCalls() {
    this.waiting = new Map();
    this.queues = new Map();
  }

  /**
   * @param {number} pending
   * @param {unknown} result
   * @returns {void}
   */
  answer(pending, result) {
    const resume = this.waiting.get(pending);
    this.waiting.delete(pending);
    resume?.(result);
  }

  /**
   * @param {Status} status
   * @returns {void}
   */
  announce(status) {
    if (status === this.appState) return;
    this.appState = status;
    for (const listener of [...this.listeners]) {
      if (!listener.processHasEnded && !listener.lifetime.isOver) listener.hear(status);
    }
  }
}

// It is a global, because `jest.resetModules()` loads this file again and must not change the phone.
const key = Symbol.for("unlocksim.device");
const globals = /** @type {{ [key]?: Device }} */ (globalThis);
globals[key] ??= new Device();

module.exports = { device: globals[key] };
