// Runs each request in a worker, so that the caller never freezes and a long request does not hold up a quick one.

/**
 * A worker, whichever kind the platform has. It is first sent the compiled module, and then answers each text with a text.
 * @typedef {object} Thread
 * @property {(message: string | WebAssembly.Module) => void} send
 * @property {(isBusy: boolean) => void} keepAlive whether it should keep the process from ending
 * @property {() => void} end
 */

/** @typedef {(onReply: (text: string) => void, onFailure: (error: Error) => void) => Thread} Spawn */

const MOST_AT_ONCE = 4; // each worker has a memory of its own
const GRACE = 300; // milliseconds in which cancelled work may still finish, and so spare the start of a new worker

class Runner {
  /** @type {(text: string) => void} */
  #resolve = () => {};
  /** @type {(error: Error) => void} */
  #reject = () => {};

  /**
   * @param {Spawn} spawn
   * @param {WebAssembly.Module} module
   */
  constructor(spawn, module) {
    this.thread = spawn((text) => this.#resolve(text), (error) => this.#reject(error));
    this.thread.send(module);
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  run(request) {
    this.thread.keepAlive(true);
    this.thread.send(request);
    return new Promise((resolve, reject) => ([this.#resolve, this.#reject] = [resolve, reject]));
  }

  /** Any reply that is already on its way is dropped. */
  abandon() {
    this.#reject(new Error("abandoned"));
  }
}

/**
 * @param {() => Promise<WebAssembly.Module>} compile
 * @param {Spawn} spawn
 */
export function makeSolver(compile, spawn) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Runner[]} */
  const idle = [];
  /** @type {Set<() => void>} */
  const waiting = new Set();
  let running = 0;

  /**
   * @param {string} request
   * @param {AbortSignal} [signal]
   */
  async function run(request, signal) {
    const module = await (compiled ??= compile()).catch((cause) => {
      compiled = undefined; // the next request tries again
      throw new Error(`The solver could not be loaded: ${cause.message}`, { cause });
    });
    signal?.throwIfAborted();
    const runner = idle.pop() ?? new Runner(spawn, module);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let ending;
    const reply = runner.run(request);
    reply.then(() => {
      clearTimeout(ending);
      runner.thread.keepAlive(false);
      idle.push(runner);
    }, () => runner.thread.end());
    // A worker that is searching reads no message, so the only way to stop it is to end it.
    return untilAborted(reply, signal, () => {
      ending = setTimeout(() => runner.abandon(), GRACE);
    });
  }

  return {
    /**
     * @param {object} request
     * @param {{signal?: AbortSignal}} [options]
     */
    async ask(request, { signal } = {}) {
      const text = JSON.stringify(request);
      while (running >= MOST_AT_ONCE) await untilAborted(new Promise((wake) => waiting.add(() => wake(null))), signal, () => {});
      running++;
      try {
        return JSON.parse(await run(String(text), signal));
      } finally {
        running--;
        for (const wake of waiting) wake();
        waiting.clear();
      }
    },
  };
}

/**
 * @template Value
 * @param {Promise<Value>} promise
 * @param {AbortSignal | undefined} signal
 * @param {() => void} onAbort
 * @returns {Promise<Value>}
 */
function untilAborted(promise, signal, onAbort) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      onAbort();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
