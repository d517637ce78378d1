const fs = require("node:fs");
const path = require("node:path");
const { Connection } = require("../connection");
const { device } = require("../device");
const { ProcessZone } = require("../process-zone");
const { GuestClock } = require("./guest-clock");

/**
 * @typedef {import("../device").Link} Link
 * @typedef {import("../device").PhoneEvent} PhoneEvent
 * @typedef {import("../../types/guest").Element} Element
 */

/** Timers with no delay may set each other for ever. Past this they wait for time to pass. */
const mostTimerRoundsInATurn = 100;

/**
 * No timer and no socket is on Node's event loop, so it empties just when the app has nothing left to do.
 * @returns {Promise<void>}
 */
function rest() {
  return new Promise((resolve) => {
    process.once("beforeExit", () => resolve());
    setImmediate(() => {});
  });
}

/**
 * Takes the phone's events, hands each to the app, and answers with the screen.
 * @implements {Link}
 */
class RunningGuest {
  /** @type {import("../../types/guest").Adapter} */
  adapter = { title: "App" };
  /** @type {Set<{ current: Element[] }>} Those of the components that are mounted. */
  hookScreens = new Set();
  /** @type {GuestClock} */
  #clock = new GuestClock();
  /** @type {ProcessZone} */
  #zone = new ProcessZone();
  /** @type {Connection} */
  #connection;
  /** @type {string} */
  #container;
  /** @type {PhoneEvent} The one whose turn it is. */
  #event;
  /** @type {PhoneEvent[]} They wait while a call blocks. */
  #untold = [];
  /** @type {Element[]} */
  #screen = [];
  /** @type {number | undefined} */
  #alarm;
  /** @type {string | undefined} */
  #whyNotJudged;

  /**
   * The first turn begins here, so that the app's modules can make calls as they load.
   * @param {number} socket
   * @param {string} container
   */
  constructor(socket, container) {
    this.#connection = new Connection(socket, socket);
    this.#container = container;
    this.#event = this.#receive();
    device.hear(this.#event);
  }

  /** @returns {import("../device").Time} */
  get now() {
    return this.#event.params.now;
  }

  /** @returns {Promise<never>} */
  async run() {
    while (true) {
      await rest();
      await this.#tellUntold();
      // What came due while the app was suspended runs after `enteringForeground`, which follows this event.
      if (this.#event.method !== "protectedDataDidBecomeAvailable") await this.#fireTimers();
      this.#setAlarm();
      const fromHooks = [...this.hookScreens].flatMap((screen) => screen.current);
      this.#screen = [...(this.adapter.screen?.() ?? []), ...fromHooks].map((element) => this.#resolved(element));
      this.#endTurn();
      this.#tell(this.#event);
    }
  }

  /** @type {Link["call"]} */
  call(method, params) {
    this.#connection.send({ id: 0, method, params });
    return this.#connection.receive().result;
  }

  /**
   * The screen stays as it was meanwhile, as a phone's does while its JavaScript is blocked.
   * @type {Link["block"]}
   */
  block(pending) {
    while (true) {
      this.#endTurn();
      const { method, params } = this.#event;
      if (method === "answered" && params.pending === pending) return params.result;
      this.#untold.push(this.#event);
    }
  }

  /** @type {Link["readFile"]} */
  readFile(name) {
    const file = path.join(this.#container, name);
    return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
  }

  /** @type {Link["writeFile"]} */
  writeFile(name, text) {
    const file = path.join(this.#container, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }

  /** @type {Link["distrust"]} */
  distrust(error) {
    this.#whyNotJudged ??= error.message.replace(/\.$/, "");
  }

  /**
   * Of the owner's data only its presence is stored, since how the real app stores it is not what the guest shows.
   * @param {Element} element
   * @returns {Element}
   */
  #resolved(element) {
    if (element.type !== "owners-data") return element;
    const label = "The owner's data";
    if (this.readFile(element.type) !== undefined) return { type: "text", text: label, private: true };
    return { type: "field", label, role: "secret", submit: () => this.writeFile(element.type, "") };
  }

  /** @returns {PhoneEvent} */
  #receive() {
    const event = this.#connection.receive();
    this.#clock.set(event.params.now);
    if (!this.#zone.follow(event.params.zoneHours)) {
      this.#whyNotJudged ??= "Date has no such time zone. Stay between UTC-12 and UTC+14";
    }
    return event;
  }

  /** @returns {void} */
  #endTurn() {
    const elements = this.#screen.map((element, index) => ({ ...element, id: String(index) }));
    const { title, links } = this.adapter;
    const result = { title, elements, links, runsInBackground: true, notJudged: this.#whyNotJudged };
    this.#connection.send({ id: this.#event.id, result });
    this.#event = this.#receive();
  }

  /**
   * @param {PhoneEvent} event
   * @returns {void}
   */
  #tell(event) {
    const { method, params } = event;
    if (method === "tapped") this.#screen[Number(params.id)].action?.();
    else if (method === "entered") this.#screen[Number(params.id)].submit?.(params.text);
    else if (method === "opened") this.adapter.open?.(params.url);
    else device.hear(event);
  }

  /** @returns {Promise<void>} */
  async #tellUntold() {
    for (let event = this.#untold.shift(); event; event = this.#untold.shift()) {
      this.#tell(event);
      await rest();
    }
  }

  /** @returns {Promise<void>} */
  async #fireTimers() {
    const queue = this.#clock.queue;
    for (let round = 0; round < mostTimerRoundsInATurn && queue.nextDue <= queue.now; round++) {
      queue.fireDue();
      await rest();
      await this.#tellUntold();
    }
  }

  /** @returns {void} One timer of the phone's stands for all of the guest's. */
  #setAlarm() {
    const queue = this.#clock.queue;
    const due = Math.max(queue.nextDue, queue.now + 1);
    if (due === Infinity || due === this.#alarm) return;
    this.#alarm = due;
    this.call("timer.set", { id: "next", after: Math.min(due - queue.now, Number.MAX_SAFE_INTEGER) });
  }
}

module.exports = { RunningGuest };
