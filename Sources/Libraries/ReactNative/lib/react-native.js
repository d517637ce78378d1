// For where React Native itself cannot run: in a guest, and under a Jest that does not have it.

const AppState = require("../app-state");
const { refuseUncovered } = require("./native");

const remedy = "Put a react-native of your own in its place, with AppState from unlocksim/app-state.";

const Platform = {
  OS: "ios",
  isPad: false,
  isTV: false,
  /**
   * @template Choice
   * @param {{ ios?: Choice, native?: Choice, default?: Choice }} choices
   * @returns {Choice | undefined}
   */
  select(choices) {
    if ("ios" in choices) return choices.ios;
    if ("native" in choices) return choices.native;
    return choices.default;
  },
};
Object.defineProperty(Platform, "Version", { get: () => refuseUncovered("react-native's Platform.Version", remedy) });

// It is the prototype, since bundlers copy a module's own properties and keep only that.
const refusal = new Proxy(
  {},
  {
    get(nothing, name) {
      // Jest and the bundlers ask modules for other names, such as `then`.
      if (typeof name === "string" && /^(use)?[A-Z]/.test(name)) refuseUncovered(`react-native's ${name}`, remedy);
      return Reflect.get(nothing, name);
    },
  },
);

module.exports = Object.setPrototypeOf({ __esModule: true, AppState, Platform }, refusal);
