const { execFileSync, spawn, spawnSync } = require("node:child_process");
const { closeSync, mkdtempSync, openSync, rmSync } = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { version } = require("../../package.json");
const { Connection } = require("../connection");

const secondsToStart = 20;

/** @returns {string} */
function findProgram() {
  const program = process.env.UNLOCKSIM || "unlocksim";
  const remedy = `Install unlocksim ${version} on the PATH, or set UNLOCKSIM to the program's path.`;
  const { error, stdout } = spawnSync(program, ["--version"], {
    encoding: "utf8",
    env: process.env,
    timeout: secondsToStart * 1000,
  });
  if (error) throw new Error(`The program "${program}" cannot be started (${Reflect.get(error, "code")}). ${remedy}`);
  const found = /^unlocksim (\S+)$/.exec(stdout.trim());
  if (!found) throw new Error(`The program "${program}" is not unlocksim. ${remedy}`);
  if (found[1] !== version) {
    throw new Error(`The program "${program}" is unlocksim ${found[1]}, and this package is ${version}. ${remedy}`);
  }
  return program;
}

/**
 * Node's own pipes cannot be read in a blocking way, and named ones can.
 * @param {string} fifo
 * @returns {{ reading: number, writing: number }}
 */
function openPipe(fifo) {
  // Either end alone would wait for the other.
  const both = openSync(fifo, "r+");
  const ends = { reading: openSync(fifo, "r"), writing: openSync(fifo, "w") };
  closeSync(both);
  return ends;
}

/** A running `unlocksim phone`. It ends when its input closes, however this process ends. */
class Program {
  /** @type {Connection} */
  #connection;
  /** @type {number[]} */
  #descriptors;

  constructor() {
    const program = findProgram();
    const folder = mkdtempSync(path.join(os.tmpdir(), "unlocksim-"));
    const fifos = [path.join(folder, "requests"), path.join(folder, "responses")];
    execFileSync("mkfifo", fifos);
    const [requests, responses] = fifos.map(openPipe);
    rmSync(folder, { recursive: true });

    spawn(program, ["phone"], { stdio: [requests.reading, responses.writing, "inherit"], env: process.env }).unref();
    closeSync(requests.reading);
    closeSync(responses.writing);
    this.#descriptors = [responses.reading, requests.writing];
    this.#connection = new Connection(responses.reading, requests.writing);
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {import("../device").PhoneEvent[]} events It gets those that the request has caused.
   * @returns {any}
   */
  request(method, params, events) {
    let message;
    try {
      this.#connection.send({ id: 0, method, params });
      message = this.#connection.receive();
      while (message.method) {
        events.push(message);
        message = this.#connection.receive();
      }
    } catch (cause) {
      throw new Error(`"unlocksim phone" has ended, and did not answer ${method}. Run the tests again.`, { cause });
    }
    if (message.error) throw new Error(message.error.message);
    return message.result;
  }

  /** @returns {void} */
  close() {
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }
}

module.exports = { Program };
