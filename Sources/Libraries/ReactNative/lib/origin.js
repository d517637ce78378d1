const path = require("node:path");

const packageFolder = path.dirname(__dirname) + path.sep;
/** Enough to get past this package's own. Jest asks for a hundred, and maps each to its source. */
const framesToRead = 6;

/**
 * @param {string} via The function that the team's code has just called.
 * @returns {import("./device").Origin}
 */
function originOf(via) {
  const usualLimit = Error.stackTraceLimit;
  Error.stackTraceLimit = framesToRead;
  const trace = { stack: "" };
  Error.captureStackTrace(trace, originOf);
  Error.stackTraceLimit = usualLimit;

  for (const frame of String(trace.stack).split("\n")) {
    const place = /^\s+at (?:.*? \()?(?:file:\/\/)?(\/.+):(\d+):\d+\)?$/.exec(frame);
    if (place && !place[1].startsWith(packageFolder)) return { via, at: { file: place[1], line: Number(place[2]) } };
  }
  return { via };
}

module.exports = { originOf };
