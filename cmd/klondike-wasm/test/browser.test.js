// Uses the solver from an app's own page, in Chromium: bundled, as plain files, and through a server that lets the page in.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../../internal/page/test/chromium.js";
import { app, inCheckout } from "./app.js";

const installed = (name) => readFileSync(join(app, "node_modules/klondike-solver", name), "utf8");
const browser = await chromium.launch(launchOptions);
after(() => browser.close());

/** Opens a site whose page runs /main.js. Its files come from a function, which gives undefined for one that it lacks. */
async function open(t, fileAt) {
  const server = createServer(({ url }, response) => {
    const file = url === "/" ? '<script type="module" src="main.js"></script>' : fileAt(url.slice(1));
    response.writeHead(file === undefined ? 404 : 200, { "Content-Type": url === "/" ? "text/html" : "text/javascript" });
    response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server.close()));
  const outcome = new Promise((resolve) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("pageerror", (error) => resolve(error.message));
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  await page.goto(origin);
  return { page, origin, outcome };
}

const example = installed("README.md").split(/```(?:js)?/)[1];

test("the README's example works when it is bundled", async (t) => {
  const stdin = { contents: example, resolveDir: app };
  const [bundle] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  const { outcome } = await open(t, (name) => (name === "main.js" ? bundle.text : undefined));
  assert.match(await outcome, /^winnable/);
});

for (const [wasm, wanted] of [
  [installed("wasm.js"), () => /^winnable/],
  [undefined, (origin) => RegExp(`${origin}/wasm.js gave status 404`)],
  ['<!doctype html><html lang="en">', (origin) => RegExp(`${origin}/wasm.js gave status 200, with some other file`)],
]) {
  test(`with no bundler, the example ends in ${wanted("")}`, async (t) => {
    const files = { "main.js": example.replace("klondike-solver", "./browser.js"), "wasm.js": wasm, "favicon.ico": undefined };
    const { origin, outcome } = await open(t, (name) => (name in files ? files[name] : installed(name)));
    assert.match(await outcome, wanted(origin));
  });
}

test("a server answers the page of an allowed origin, and no other", async (t) => {
  const [allowed, other] = [await open(t, () => ""), await open(t, () => "")];
  const server = spawn(inCheckout("klondike"), ["serve", "--addr", "127.0.0.1:0", "--allow-origin", `${allowed.origin}/`]);
  t.after(() => server.kill());
  const api = `${String(await once(server.stdout, "data")).match(/http\S+/)}api`;
  const askFrom = ({ page }) => page.evaluate(async (url) => {
    const body = JSON.stringify({ command: "solve", seed: "2" });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    return (await (await fetch(url, request)).json()).verdict;
  }, api);
  assert.equal(await askFrom(allowed), "winnable");
  await assert.rejects(askFrom(other), /Failed to fetch/);
});
