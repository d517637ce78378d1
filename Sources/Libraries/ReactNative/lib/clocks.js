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
 * @param {(reading: number) => number} correct
 * @returns {void}
 */
function replacePerformance(correct) {
  const old = performance;
  // React Native's preset makes it a mock function, which it must remain.
  const now = new Proxy(old.now, { apply: (read) => correct(read.call(old)) });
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
