import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { makeSolver } from "./pool.js";

export const solver = makeSolver(
  async () => WebAssembly.compile(await readFile(new URL("./klondike.wasm", import.meta.url))),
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
