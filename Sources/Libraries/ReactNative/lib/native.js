// A native function is written once, as a generator of its calls to iOS. It can then run on a queue, or block.

const { device } = require("./device");
const { originOf } = require("./origin");
const { TestPhone } = require("./testing/test-phone");

/** @typedef {{ method: string, params: object }} Call */
/**
 * @template Result
 * @typedef {Generator<Call, Result, any>} Calls
 */

device.isInUse = true;

/** @returns {import("./device").Link} */
function link() {
  return device.link ?? TestPhone.current();
}

/**
 * @template Result
 * @param {string} via
 * @param {Calls<Result>} calls
 * @returns {Result}
 */
function runBlocking(via, calls) {
  const origin = originOf(via);
  let step = calls.next();
  while (!step.done) {
    let answer = link().call(step.value.method, { ...step.value.params, ...origin });
    if (answer.pending !== undefined) answer = link().block(answer.pending, origin);
    step = calls.next(answer);
  }
  return step.value;
}

/**
 * A queue runs one function at a time. The keychain blocks it during a prompt, and LocalAuthentication does not.
 * @template Result
 * @param {string} queueName
 * @param {string} via
 * @param {Calls<Result>} calls
 * @returns {Promise<Result>}
 */
function runOnQueue(queueName, via, calls) {
  const origin = originOf(via);
  const queue = device.queues.get(queueName) ?? [];
  device.queues.set(queueName, queue);

  return new Promise((resolve, reject) => {
    /** @returns {void} */
    function leaveQueue() {
      if (queue[0] !== proceed) return;
      queue.shift();
      // Not from here, or a long queue would overflow the stack.
      if (queue.length > 0) Promise.resolve().then(queue[0]);
    }

    /**
     * @param {unknown} [lastAnswer]
     * @returns {void}
     */
    function proceed(lastAnswer) {
      try {
        let step = calls.next(lastAnswer);
        while (!step.done) {
          const answer = link().call(step.value.method, { ...step.value.params, ...origin });
          if (answer.pending !== undefined) {
            device.waiting.set(answer.pending, proceed);
            if (step.value.method.startsWith("la.")) leaveQueue();
            return;
          }
          step = calls.next(answer);
        }
        resolve(step.value);
      } catch (error) {
        reject(error);
      }
      leaveQueue();
    }

    queue.push(proceed);
    if (queue.length === 1) proceed();
  });
}

/**
 * @param {string} name
 * @param {string} [remedy]
 * @returns {never}
 */
function refuseUncovered(name, remedy = "Mock it yourself.") {
  const error = new Error(`unlocksim does not cover ${name}. ${remedy}`);
  link().distrust(error, originOf(name));
  throw error;
}

/**
 * @param {string} code
 * @param {string} message
 * @returns {Error & { code: string }}
 */
function codedError(code, message) {
  return Object.assign(new Error(message), { code });
}

module.exports = { link, runBlocking, runOnQueue, refuseUncovered, codedError };
