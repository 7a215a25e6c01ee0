// An app outside the checkout, in which the tarball of `make wasm` is installed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const tarball = inCheckout("dist/klondike-solver.tgz");
export const app = mkdtempSync(join(tmpdir(), "klondike-"));
after(() => rmSync(app, { recursive: true }));

writeFileSync(join(app, "package.json"), '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--no-audit", tarball], { cwd: app });
