const vm = require("node:vm");

/** Jest gives a test a copy of the environment, and only the real one moves the zone of `Date`. */
const environment = /** @type {NodeJS.ProcessEnv} */ (vm.runInThisContext("process.env"));

/** @type {() => number} */
const hoursEast = () => -new Date().getTimezoneOffset() / 60;

/** Moves the time zone of `Date` and `Intl` as far as the phone's has moved. */
class ProcessZone {
  /** @type {number} */
  #shift = 0;
  /** @type {{ name: string | undefined, hours: number }} The one that the process began with. */
  #own = { name: undefined, hours: 0 };

  /**
   * @param {number} shift In hours.
   * @returns {boolean} False if Node has no such zone, or cannot change it on this thread.
   */
  canFollow(shift) {
    const before = this.#shift;
    const hasFollowed = this.follow(shift);
    this.follow(before);
    return hasFollowed;
  }

  /**
   * @param {number} shift In hours.
   * @returns {boolean} Whether it has followed.
   */
  follow(shift) {
    if (shift !== this.#shift) this.#move(shift);
    return shift === 0 || hoursEast() === this.#own.hours + shift;
  }

  /**
   * @param {number} shift
   * @returns {void}
   */
  #move(shift) {
    // Node has a zone for each whole hour, and for no other offset.
    if (this.#shift === 0) this.#own = { name: environment.TZ, hours: Math.round(hoursEast()) };
    this.#shift = shift;
    const hours = this.#own.hours + shift;
    // The signs in these names are the other way round.
    if (shift !== 0) environment.TZ = `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
    else if (this.#own.name === undefined) delete environment.TZ;
    else environment.TZ = this.#own.name;
  }
}

module.exports = { ProcessZone };
