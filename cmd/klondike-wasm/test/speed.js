// Times the module beside `serve --stdio` on the same typical deals, by turns. Run it after `make build wasm`.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { solver } from "../../../dist/package/node.js";

const native = spawn(fileURLToPath(new URL("../../../klondike", import.meta.url)), ["serve", "--stdio"]);
const lines = createInterface(native.stdout)[Symbol.asyncIterator]();
const ways = {
  native: async (request) => {
    native.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await lines.next()).value);
  },
  module: (request) => solver.ask(request),
};

const totals = { native: { whole: 0, search: 0 }, module: { whole: 0, search: 0 } };
const deals = 500;
for (let seed = 4_000_001; seed <= 4_000_000 + deals; seed++) {
  for (const [way, ask] of Object.entries(ways)) {
    const start = performance.now();
    const { seconds } = await ask({ command: "solve", seed });
    totals[way].whole += (performance.now() - start) / deals;
    totals[way].search += (1000 * seconds) / deals;
  }
}
for (const [way, ask] of Object.entries(ways)) {
  const times = [];
  for (let seed = 4_000_001; seed <= 4_000_000 + deals; seed++) {
    const start = performance.now();
    await ask({ command: "solve", seed, verdict_only: true });
    times.push(performance.now() - start);
  }
  console.log(`verdict only, ${way}: ${times.sort((a, b) => a - b)[deals / 2].toFixed(2)} ms at the median`);
}
native.stdin.end();
for (const part of ["whole", "search"]) {
  const [here, there] = [totals.module[part], totals.native[part]];
  console.log(`${part}: ${here.toFixed(2)} ms a deal, ${(here / there).toFixed(1)} times the native ${there.toFixed(2)} ms`);
}
