// For a page that serves the package's files as they are. It needs no more of a Content-Security-Policy than 'self' and
// 'wasm-unsafe-eval'.

import { makeSolver } from "./pool.js";
import { threadsOf } from "./thread.js";
import { unpack } from "./unpack.js";

// It is fetched, since an import that fails does not tell the status.
async function load() {
  const url = new URL("./wasm.js", import.meta.url);
  const response = await fetch(url).catch((cause) => {
    throw new Error(`${url} could not be reached`, { cause });
  });
  const [start, text] = (await response.text()).split('"');
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  if (start !== "export default ") throw new Error(`${url} gave status ${response.status}, with some other file`);
  return unpack(text);
}

const startWorker = () => new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });

export const solver = makeSolver(load, threadsOf(startWorker));

export default solver;
