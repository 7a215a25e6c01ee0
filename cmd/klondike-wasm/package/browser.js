import { makeSolver } from "./pool.js";

// The two URLs are written as bundlers expect, so that they copy the files.
export const solver = makeSolver(
  async () => WebAssembly.compile(await (await fetch(new URL("./klondike.wasm", import.meta.url))).arrayBuffer()),
  (onReply, onFailure) => {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onFailure(new Error(`The solver stopped: ${message ?? "its worker could not be loaded"}`));
    return { send: (message) => worker.postMessage(message), keepAlive() {}, end: () => worker.terminate() };
  },
);

export default solver;
