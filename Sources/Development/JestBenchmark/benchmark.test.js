// Prints medians in milliseconds, for scripts/bench.py. It runs under Jest, whose sandbox is part of the cost.

const SecureStore = require("expo-secure-store");
const { phone } = require("unlocksim");

const runs = 1000;

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>}
 */
async function median(work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = process.hrtime.bigint();
    await work();
    times.push(Number(process.hrtime.bigint() - start) / 1e6);
  }
  return times.sort((one, other) => one - other)[runs / 2];
}

test("the phone's costs", async () => {
  const constant = await median(jest.fn(async () => "secret"));
  const fresh = await median(async () => {
    phone.reset();
    await SecureStore.setItemAsync("plain", "secret");
  });
  await SecureStore.setItemAsync("guarded", "secret", { requireAuthentication: true });
  const plain = await median(() => SecureStore.getItemAsync("plain"));
  const guarded = await median(() => SecureStore.getItemAsync("guarded"));

  expect(phone.promptCount).toBe(runs);
  process.stdout.write(`${constant} ${fresh} ${plain} ${guarded}\n`);
});
