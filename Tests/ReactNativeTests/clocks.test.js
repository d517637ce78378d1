const LocalAuthentication = require("expo-local-authentication");
const SecureStore = require("expo-secure-store");
const { AppState } = require("react-native");
const { phone } = require("unlocksim");

const minute = 60_000;

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe.each([
  ["real timers", () => {}],
  ["fake timers", () => jest.useFakeTimers()],
  ["fake timers but a real performance", () => jest.useFakeTimers({ doNotFake: ["performance"] })],
])("with %s", (_name, chooseTimers) => {
  let start;
  // Real time goes on as well, so these are in whole minutes.
  const minutesPassed = () => ({
    date: Math.floor((Date.now() - start.date) / minute),
    uptime: Math.floor((performance.now() - start.uptime + 1) / minute),
  });

  beforeEach(() => {
    chooseTimers();
    start = { date: Date.now(), uptime: performance.now() };
  });

  test("a step moves every clock", async () => {
    await phone.apply("31 minutes pass");

    expect(minutesPassed()).toEqual({ date: 31, uptime: 31 });
    expect(Date.parse(new Date().toISOString()) - start.date).toBeGreaterThanOrEqual(31 * minute);
    expect(new Date()).toBeInstanceOf(Date);
  });

  test("setting the clock moves the date alone, and fires no timer", async () => {
    const timer = jest.fn();
    const handle = setTimeout(timer, minute);
    await phone.apply("the clock is set forward 1 hour");
    clearTimeout(handle);

    expect(minutesPassed()).toEqual({ date: 60, uptime: 0 });
    expect(timer).not.toHaveBeenCalled();
  });

  test("a timer fires at its time and not before", async () => {
    let firedAt;
    setTimeout(() => {
      firedAt = minutesPassed();
    }, 5 * minute);
    await phone.apply("299999 ms pass");
    expect(firedAt).toBeUndefined();

    await phone.apply("1 hour passes");
    expect(firedAt).toEqual({ date: 5, uptime: 5 });
  });

  test("a timer that is cleared does not fire", async () => {
    const timer = jest.fn();
    clearTimeout(setTimeout(timer, minute));
    await phone.apply("1 hour passes");

    expect(timer).not.toHaveBeenCalled();
  });

  test("a prompt that a timer raises is answered within the step", async () => {
    let answeredAt;
    setTimeout(async () => {
      await LocalAuthentication.authenticateAsync();
      answeredAt = minutesPassed().date;
    }, minute);
    await phone.apply("1 hour passes");

    expect(answeredAt).toBe(1);
  });

  test("a suspended app runs no timer, and each fires once before it is active again", async () => {
    const happened = [];
    const handle = setInterval(() => happened.push(`tick at ${minutesPassed().date}`), minute);
    setTimeout(() => happened.push("soon"), 5000);
    await phone.apply("the user leaves the app");
    await phone.apply("10 minutes pass");
    expect(happened).toEqual(["soon"]);
    expect(minutesPassed()).toEqual({ date: 10, uptime: 10 });

    AppState.addEventListener("change", (state) => happened.push(state));
    await phone.apply("the user opens the app");
    clearInterval(handle);
    expect(happened).toEqual(["soon", "tick at 10", "active"]);
    expect(minutesPassed()).toEqual({ date: 10, uptime: 10 });
  });

  test("the phone gets the time in the background only once", async () => {
    await phone.apply("the user locks the phone");
    await phone.apply("47 hours pass");
    await phone.apply("the owner is scanned");
    await phone.apply("the user locks the phone");
    await phone.apply("49 hours pass");

    expect(minutesPassed().date).toBe(96 * 60);
    await expect(phone.apply("the owner is scanned")).rejects.toThrow("48 hours");
  });

  test("the timers of a process end with it", async () => {
    const timer = jest.fn();
    await phone.apply("1 hour passes");
    setTimeout(timer, minute);
    await phone.apply("the app is force-quit");
    await phone.apply("the user opens the app");
    await phone.apply("1 hour passes");

    expect(timer).not.toHaveBeenCalled();
    expect(minutesPassed()).toEqual({ date: 120, uptime: 120 });
  });

  test("timers that never let a step end are refused", async () => {
    const handle = setInterval(() => {}, 1000);
    await expect(phone.apply("3 hours pass")).rejects.toThrow("10000 times in one step");
    clearInterval(handle);
  });

  test("a restart starts performance.now again", async () => {
    const bootID = phone.bootID;
    await phone.apply("1 hour passes");
    await phone.apply("the phone restarts");

    expect(performance.now()).toBeLessThan(minute);
    expect(minutesPassed().date).toBe(60);
    expect(phone.bootID).not.toBe(bootID);
  });
});

test("the time by which a test advances Jest's timers passes on the phone", async () => {
  jest.useFakeTimers();
  await phone.apply("the phone locks itself after 2 minutes");
  await SecureStore.setItemAsync("token", "secret");
  jest.advanceTimersByTime(2 * minute - 1);
  expect(await SecureStore.getItemAsync("token")).toBe("secret");

  jest.advanceTimersByTime(1);
  await expect(SecureStore.getItemAsync("token")).rejects.toThrow("User interaction is not allowed.");
});

test("the app hears of an Auto-Lock at its time, while the test advances Jest's timers", async () => {
  jest.useFakeTimers({ now: 0 });
  await phone.apply("the phone locks itself after 1 minute");
  const heard = [];
  AppState.addEventListener("change", (state) => heard.push([state, Date.now()]));
  jest.advanceTimersByTime(10 * minute);

  expect(heard).toEqual([
    ["inactive", minute],
    ["background", minute],
  ]);
});

describe("what one test leaves behind", () => {
  const timer = jest.fn();
  let startOfFirst;

  test("is a timer and a later date", async () => {
    startOfFirst = Date.now();
    await phone.apply("1 day passes");
    setTimeout(timer, 20);
    expect(Date.now() - startOfFirst).toBeGreaterThan(60 * minute);
  });

  test("does not reach the next", async () => {
    await new Promise((resolve) => setTimeout(resolve, 40));
    expect(timer).not.toHaveBeenCalled();
    expect(Date.now() - startOfFirst).toBeLessThan(60 * minute);
  });
});

test("a suspended app runs no timer while the test advances Jest's", async () => {
  jest.useFakeTimers({ now: 0 });
  const ticks = [];
  setInterval(() => ticks.push(Date.now()), 4000);
  await phone.apply("the user leaves the app");
  jest.advanceTimersByTime(10 * minute);
  await phone.settle();
  expect(ticks).toEqual([4000]);

  await phone.apply("the user opens the app");
  expect(ticks).toEqual([4000, 10 * minute]);
});

test("setting Jest's date lets no time pass on the phone", async () => {
  jest.useFakeTimers();
  await phone.apply("the phone locks itself after 2 minutes");
  jest.setSystemTime(new Date("2040-01-01"));
  await phone.apply("1 minute passes");

  expect(AppState.currentState).toBe("active");
  expect(new Date().toISOString()).toBe("2040-01-01T00:01:00.000Z");
});

test("a real timer still fires by itself", async () => {
  await phone.apply("the user leaves the app");

  expect(await new Promise((resolve) => setTimeout(resolve, 1, "fired"))).toBe("fired");
});

test.each([
  ["a mocked Date.now", () => jest.spyOn(Date, "now").mockReturnValue(0)],
  ["a mocked performance.now", () => jest.spyOn(performance, "now").mockReturnValue(0)],
  ["the legacy fake timers", () => jest.useFakeTimers({ legacyFakeTimers: true })],
  ["fake timers but a real Date", () => jest.useFakeTimers({ doNotFake: ["Date"] })],
])("time cannot be judged with %s", async (_name, mock) => {
  mock();

  await expect(phone.apply("31 minutes pass")).rejects.toThrow("cannot be judged");
});

describe("the time zone", () => {
  const hoursEast = () => Math.round(-new Date().getTimezoneOffset() / 60) || 0;
  const own = hoursEast();
  const shift = own > 0 ? -9 : 9;

  test("moves while the app is away, and the time does not", async () => {
    jest.useFakeTimers();
    const before = Date.now();
    const seen = {};
    AppState.addEventListener("change", (state) => (seen[state] = hoursEast()));
    await phone.apply(`the time zone changes by ${shift} hours`);

    expect(seen.background).toBe(own);
    expect(seen.active).toBe(own + shift);
    expect(Date.now()).toBe(before);
  });

  test("is the machine's again on a fresh phone", async () => {
    await phone.apply(`the time zone changes by ${shift} hours`);
    phone.reset();

    expect(hoursEast()).toBe(own);
  });

  test("is not judged where Date cannot follow", async () => {
    await expect(phone.apply(`the time zone changes by ${15 - own} hours`)).rejects.toThrow("cannot be judged");
    expect(hoursEast()).toBe(own);
  });
});

test("the app leaves for Settings before the clock is set", async () => {
  jest.useFakeTimers();
  const start = Date.now();
  const seen = {};
  AppState.addEventListener("change", (state) => (seen[state] = Date.now() - start));
  await phone.apply("the clock is set back 10 minutes");

  expect(seen).toEqual({ inactive: 0, background: 0, active: -10 * minute });
});

test("the clock is set even if time passes while the app leaves", async () => {
  jest.useFakeTimers();
  const start = Date.now();
  AppState.addEventListener("change", (state) => state === "background" && jest.advanceTimersByTime(20));
  await phone.apply("the clock is set back 10 minutes");

  expect(Date.now() - start).toBe(20 - 10 * minute);
});

test("a new phone has the true time", async () => {
  jest.useFakeTimers();
  const start = Date.now();
  await phone.apply("the phone is backed up");
  await phone.apply("30 minutes pass");
  await phone.apply("the clock is set back 10 minutes");
  await phone.apply("the backup is restored to a new phone");

  expect(Date.now() - start).toBe(30 * minute);
});
