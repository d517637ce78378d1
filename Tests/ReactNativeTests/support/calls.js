const { device } = require("../../../Sources/Libraries/ReactNative/lib/device");

/** The calls that reach the phone while the work is done, with nothing of where they were made. */
async function callsDuring(work) {
  const spy = jest.spyOn(device.link, "call");
  try {
    await work();
    return spy.mock.calls.map(([method, params]) => ({ method, ...params, via: undefined, at: undefined }));
  } finally {
    spy.mockRestore();
  }
}

module.exports = { callsDuring };
