// Uses the package as an app in Node would.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { app, inCheckout, tarball } from "./app.js";

writeFileSync(join(app, "app.js"), 'export { solver } from "klondike-solver";');
const { solver } = await import(pathToFileURL(join(app, "app.js")));

const endless = { command: "find", draw: 24, passes: 1, difficulty: "easy", count: 1000 };

test("it is at most 2 MB", () => assert.ok(statSync(tarball).size <= 2_000_000, `${statSync(tarball).size} bytes`));

test("it answers as the command line does", async () => {
  for (const line of readFileSync(inCheckout("testdata/api/examples.jsonl"), "utf8").trim().split("\n")) {
    const { args, stdin, request } = JSON.parse(line);
    const flags = /^(deal|verify)/.test(args) ? ["--json"] : ["--json", "--workers", "1"];
    const options = { input: stdin, encoding: "utf8" };
    const { stdout, stderr } = spawnSync(inCheckout("klondike"), [...args.split(" "), ...flags], options);
    const want = stdout ? JSON.parse(stdout) : { error: stderr.replace("klondike:", "").trim() };
    assert.deepEqual({ ...(await solver.ask(request)), seconds: 0 }, { ...want, seconds: 0 }, args);
  }
});

test("a timeout ends a search, though nothing is preempted there", async () => {
  assert.match((await solver.ask({ ...endless, timeout: "50ms" })).error, /time ran out/);
  const proof = await solver.ask({ command: "solve", seed: 5, shortest: true, timeout: "20ms" }); // which takes millions of nodes
  assert.equal(proof.reason, "timeout");
});

test("long work holds up nothing, and can be cancelled", async () => {
  const cancel = new AbortController();
  const long = solver.ask(endless, { signal: cancel.signal });
  const seeds = ["1", "2", "3", "4", "5", "6", "7", "8"];
  const answers = await Promise.all(seeds.map((seed) => solver.ask({ command: "deal", seed })));
  assert.deepEqual(answers.map(({ seed }) => seed), seeds);
  cancel.abort();
  await assert.rejects(long, { name: "AbortError" });
});

test("a program that has its answer ends by itself", () => {
  const program = `import solver from "klondike-solver";
    console.log((await solver.ask({ command: "solve", seed: "2" })).verdict);`;
  assert.equal(String(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: app })), "winnable\n");
});

test("tools can read its package.json", () => {
  const program = 'console.log(require("klondike-solver/package.json").name)';
  assert.equal(String(execFileSync(process.execPath, ["-e", program], { cwd: app })), "klondike-solver\n");
});

function assertCompiles(source) {
  writeFileSync(join(app, "typed.ts"), source);
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023", "typed.ts"];
  const { status, stdout } = spawnSync(inCheckout("cmd/node_modules/.bin/tsc"), flags, { cwd: app, encoding: "utf8" });
  assert.equal(status, 0, stdout);
}

test("its types tell one command's answer from another's", () => assertCompiles(`
  import { solver } from "klondike-solver";
  const answer = await solver.ask({ command: "solve", seed: "2", shortest: true });
  export const moves: string[] = answer.error === undefined ? answer.moves : [];
  export const steps: string[] | undefined = (await solver.ask({ command: "hint", seed: "2", fair: true })).steps;
  // @ts-expect-error
  answer.chance;
  // @ts-expect-error
  solver.ask({ command: "hint", seed: "2", shortest: true });`));

test("its types have the keys of real answers, and no others", () => {
  const input = readFileSync(inCheckout("testdata/api/requests.jsonl"), "utf8").trim();
  const answers = execFileSync(inCheckout("klondike"), ["serve", "--stdio", "--timeout", "0"], { input, encoding: "utf8" });

  // TypeScript refuses a literal that lacks a key, or has a key or a value that its type does not.
  const lines = input.split("\n").flatMap((request, i) => {
    const [type, answer] = [`Reply<"${JSON.parse(request).command}">`, answers.split("\n")[i]];
    return [
      `(${request}) satisfies Request;`,
      `(${answer}) satisfies ${type};`,
      "// @ts-expect-error",
      `({"nonesuch": 1, ${answer.slice(1)}) satisfies ${type};`,
    ];
  });
  assertCompiles(['import type { Reply, Request } from "klondike-solver";', ...lines].join("\n"));

  const types = readFileSync(inCheckout("cmd/klondike-wasm/package/index.d.ts"), "utf8");
  const keys = types.slice(types.indexOf("interface Game {"), types.indexOf("export type Request")).match(/\w+(?=\??:)/g);
  const unseen = keys.filter((key) => !answers.includes(`"${key}":`) && !input.includes(`"command": "${key}"`));
  assert.deepEqual(unseen, ["knot_timeout"], "which no request is sure to bring about");
});
