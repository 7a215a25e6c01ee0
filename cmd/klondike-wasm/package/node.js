import { Worker } from "node:worker_threads";
import { makeSolver } from "./pool.js";
import { unpack } from "./unpack.js";

export const solver = makeSolver(
  async () => unpack((await import("./wasm.js")).default),
  (onReply, onFailure) => {
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] }); // the caller's may not suit a file
    worker.on("message", onReply).on("error", onFailure);
    return {
      send: (message) => worker.postMessage(message),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },
);

export default solver;
