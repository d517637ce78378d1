const { device } = require("./lib/device");

device.isInUse = true;

/** An iPhone sends none of these to an app that has memory enough. */
const silentEvents = ["memoryWarning", "focus", "blur"];

/** @type {import("./types/app-state").AppStateStatic} */
const AppState = {
  isAvailable: true,

  get currentState() {
    return device.appState;
  },

  addEventListener(type, hear) {
    if (silentEvents.includes(type)) return { remove() {} };
    if (type !== "change") throw new Error(`Trying to subscribe to unknown event: ${type}`);
    const listener = { hear, lifetime: device.newLifetime(), processHasEnded: false };
    device.listeners.add(listener);
    return {
      remove() {
        device.listeners.delete(listener);
      },
    };
  },
};

// React Native's own file has exported it in both ways, and this one stands in for that.
module.exports = AppState;
Object.defineProperty(module.exports, "__esModule", { value: true });
Object.defineProperty(module.exports, "default", { value: AppState });
Object.defineProperty(module.exports, "AppState", { value: AppState });
