// For bundlers. The module and the worker are imported as text, so there is no file for one to copy or to lose.

import workerText from "./browser-worker-text.js";
import { makeSolver } from "./pool.js";
import { threadsOf } from "./thread.js";
import { unpack } from "./unpack.js";

/** @type {string | undefined} */
let workerUrl;

function startWorker() {
  workerUrl ??= URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  return new Worker(workerUrl, { type: "module" });
}

export const solver = makeSolver(async () => unpack((await import("./wasm.js")).default), threadsOf(startWorker));

export default solver;
