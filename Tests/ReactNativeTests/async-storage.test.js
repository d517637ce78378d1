const { default: AsyncStorage, useAsyncStorage } = require("@react-native-async-storage/async-storage");
const { phone } = require("unlocksim");

test("values are stored, listed and removed", async () => {
  await AsyncStorage.multiSet([
    ["a", "1"],
    ["__proto__", "2"],
  ]);
  await useAsyncStorage("c").setItem("3");
  await AsyncStorage.removeItem("a");

  expect(await AsyncStorage.getAllKeys()).toEqual(["__proto__", "c"]);
  expect(await AsyncStorage.multiGet(["a", "c"])).toEqual([
    ["a", null],
    ["c", "3"],
  ]);
  await AsyncStorage.clear();
  expect(await AsyncStorage.getItem("c")).toBeNull();
});

test("a merge goes into objects, and replaces lists", async () => {
  await AsyncStorage.setItem("key", JSON.stringify({ inner: { a: 1 }, list: [1] }));
  await AsyncStorage.mergeItem("key", JSON.stringify({ inner: { b: 2 }, list: [2] }));

  expect(JSON.parse(await AsyncStorage.getItem("key"))).toEqual({ inner: { a: 1, b: 2 }, list: [2] });
});

test("a callback gets what the promise does", async () => {
  const callback = jest.fn();
  await AsyncStorage.setItem("key", "value");
  await AsyncStorage.getItem("key", callback);

  expect(callback).toHaveBeenCalledWith(null, "value");
});

test("a value that is no string is rejected, and nothing of its batch is stored", async () => {
  const batch = [
    ["a", "1"],
    ["b", null],
  ];

  await expect(AsyncStorage.multiSet(batch)).rejects.toThrow('"b" must be a string');
  expect(await AsyncStorage.getAllKeys()).toEqual([]);
});

test.each([
  [["the app is force-quit"], "value"],
  [["the phone restarts", "the user enters the passcode"], "value"],
  [["the app is reinstalled"], null],
  [["the phone is backed up", "the backup is restored to a new phone"], null],
])("what is left after %j", async (steps, expected) => {
  await AsyncStorage.setItem("key", "value");
  for (const step of steps) await phone.apply(step);

  expect(await AsyncStorage.getItem("key")).toBe(expected);
});

test("nothing is read or written between a restart and the first unlock", async () => {
  await AsyncStorage.setItem("key", "value");
  await phone.apply("the phone restarts");

  await expect(AsyncStorage.getItem("key")).rejects.toThrow("Failed to read storage file");
  await expect(AsyncStorage.clear()).rejects.toThrow("Failed to read storage file");
  await phone.apply("the user enters the passcode");
  await phone.apply("the user locks the phone");
  expect(await AsyncStorage.getItem("key")).toBe("value");
});

test("a value may be larger than a pipe holds", async () => {
  const value = "é".repeat(300_000);
  await AsyncStorage.setItem("key", value);

  expect(await AsyncStorage.getItem("key")).toBe(value);
});
