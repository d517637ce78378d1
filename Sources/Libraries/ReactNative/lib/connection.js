// Taken now, since a test that mocked them would otherwise hang for good.
const { readSync, writeSync } = require("node:fs");

/** JSON, one message to a line. It blocks, since some of the calls that it carries must. */
class Connection {
  /** @type {Buffer} */
  #chunk = Buffer.alloc(1 << 16);
  /** @type {Buffer} */
  #unread = Buffer.alloc(0);
  /** @type {number} */
  #input;
  /** @type {number} */
  #output;

  /**
   * @param {number} input
   * @param {number} output
   */
  constructor(input, output) {
    this.#input = input;
    this.#output = output;
  }

  /**
   * @param {object} message
   * @returns {void}
   */
  send(message) {
    const line = Buffer.from(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    let written = 0;
    while (written < line.length) written += writeSync(this.#output, line, written);
  }

  /** @returns {any} */
  receive() {
    const parts = [];
    while (!this.#unread.includes("\n")) {
      parts.push(this.#unread);
      const count = readSync(this.#input, this.#chunk);
      if (count === 0) throw new Error("It has closed its output.");
      this.#unread = Buffer.from(this.#chunk.subarray(0, count));
    }
    const end = this.#unread.indexOf("\n");
    parts.push(this.#unread.subarray(0, end));
    this.#unread = this.#unread.subarray(end + 1);
    return JSON.parse(Buffer.concat(parts).toString());
  }
}

module.exports = { Connection };
