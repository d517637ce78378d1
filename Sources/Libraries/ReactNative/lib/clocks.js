/**
 * Dates stay real dates, so `instanceof` and Jest's matchers go on working.
 * @param {() => number} now
 * @returns {void}
 */
function replaceDate(now) {
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (real, given, subclass) => Reflect.construct(real, given.length > 0 ? given : [now()], subclass),
    apply: (real) => new real(now()).toString(),
  });
  Date.prototype.constructor = Date;
}

/**
 * The old object is left as it is, since Jest shares it with its other test files.
 * @param {() => number} now
 * @returns {void}
 */
function replacePerformance(now) {
  const rest = new Proxy(performance, {
    get(real, name) {
      const member = Reflect.get(real, name);
      return typeof member === "function" ? member.bind(real) : member;
    },
  });
  const value = Object.setPrototypeOf({ now }, rest);
  Object.defineProperty(globalThis, "performance", { value, writable: true, configurable: true });
}

module.exports = { replaceDate, replacePerformance };
