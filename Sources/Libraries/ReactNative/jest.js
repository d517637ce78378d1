// For `setupFilesAfterEnv`. It puts our modules in place of the real ones, and gives each test a fresh phone.

const { device } = require("./lib/device");
const { standIns } = require("./lib/stand-ins");
const { isInstalled } = require("./lib/installed");
const { Lifetime } = require("./lib/lifetime");
const { describeHistory } = require("./lib/testing/history");
const { TestPhone } = require("./lib/testing/test-phone");
const { FakeTimers } = require("./lib/testing/timers");

const appStateOfReactNative = "react-native/Libraries/AppState/AppState";
const fakeable = ["hrtime", "nextTick", "performance", "queueMicrotask", "setImmediate", "clearImmediate"];

/**
 * Jest has no public way to tell a hook whether its test has failed.
 * @returns {{ errors: unknown[], concurrent: boolean } | null}
 */
function runningTest() {
  const key = Object.getOwnPropertySymbols(globalThis).find(({ description }) => description === "JEST_STATE_SYMBOL");
  if (!key) throw new Error("unlocksim/jest needs Jest's own runner, and belongs in setupFilesAfterEnv.");
  return Reflect.get(globalThis, key).currentlyRunningTest;
}

/** @returns {void} The rest of React Native stays as the team's preset or mock has it. */
function replaceAppState() {
  if (isInstalled(appStateOfReactNative)) {
    jest.doMock(appStateOfReactNative, () => require("./app-state"));
  } else if (isInstalled("react-native")) {
    const file = require.resolve("react-native");
    jest.doMock("react-native", () => {
      const others = Object.getOwnPropertyDescriptors(jest.requireActual(file));
      return Object.create(null, { ...others, AppState: { value: require("./app-state"), enumerable: true } });
    });
  } else {
    jest.doMock("react-native", () => require("./lib/react-native"), { virtual: true });
  }
}

/** @returns {TestPhone} */
function startPhone() {
  const fake = FakeTimers.current?.clock;
  if (!fake) return TestPhone.current();
  // The configuration has faked the timers already, and the real ones must follow the phone too.
  const doNotFake = fakeable.filter((name) => !fake.methods.includes(name));
  const now = fake.now;
  jest.useRealTimers();
  const started = TestPhone.current();
  jest.useFakeTimers({ now, doNotFake });
  return started;
}

/** @returns {void} */
function checkMoment() {
  const test = runningTest();
  if (test && !test.concurrent) return;
  throw new Error("Each test gets a fresh phone. Use it in beforeEach or in a test that is not concurrent.");
}

/** @returns {string[]} Why the test must not pass, although none of its own checks may have failed. */
function takeDoubts() {
  const testFile = expect.getState().testPath;
  // What the test's own line caused, the test has seen.
  const unseen = phone.troubles.splice(0).filter(({ origin }) => origin?.at?.file !== testFile);
  const doubts = unseen.map(({ error }) => `This test is not judged. ${error.stack ?? error}`);
  if (phone.busyWith) doubts.push(`The test ended before ${phone.busyWith} did. Put await before it.`);
  return doubts.slice(0, 1);
}

/** @returns {void} */
function explainFailure() {
  const parts = takeDoubts();
  const hasFailed = parts.length > 0 || Boolean(runningTest()?.errors.length);
  if (!hasFailed) return;
  const history = phone.client.readHistory();
  if (history.length > 0) parts.push(describeHistory(history));
  if (parts.length === 0) return;
  const report = new Error(parts.join("\n\n"));
  // This line of ours would tell the reader nothing.
  report.stack = report.message;
  throw report;
}

runningTest();
const phone = startPhone();
phone.checkMoment = checkMoment;
device.newLifetime = () => (runningTest() ? Lifetime.ofRunningCode() : Lifetime.endless());
for (const [name, file] of Object.entries(standIns)) jest.doMock(name, () => require(file), { virtual: true });
replaceAppState();

beforeEach(async () => {
  for (const listener of device.listeners) {
    listener.lifetime.noteEndOfTest();
    if (listener.lifetime.isOver) device.listeners.delete(listener);
  }
  phone.reset();
  await phone.lastTurn;
});
afterEach(explainFailure);
afterAll(() => {
  // The file's own `afterEach` runs after ours.
  const [doubt] = takeDoubts();
  phone.close();
  if (doubt) throw new Error(doubt);
});
