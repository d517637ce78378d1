const path = require("node:path");

/** @typedef {{ step?: string, call?: string, answer?: string, why?: string, via?: string, at?: string }} Entry */

/**
 * Each function of a package stands above the calls that it made.
 * @param {Entry[]} entries As `phone.history` gives them.
 * @returns {string}
 */
function describeHistory(entries) {
  const lines = ["The phone's last steps and calls:", ""];
  let heading = "";
  for (const { step, call, answer, why, via, at } of entries) {
    if (step) {
      heading = "";
      lines.push(`> ${step}`);
      continue;
    }
    const caller = at ? `${via} at ${path.relative(process.cwd(), at)}` : via;
    if (caller && caller !== heading) lines.push(caller);
    heading = caller ?? "";
    lines.push([`    ${call} → ${answer}`, why].filter(Boolean).join("   "));
  }
  return lines.join("\n");
}

module.exports = { describeHistory };
