// The two places that the page is served from. Both need `make build site` first.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** The command line's answer. */
export const klondike = (args, input) =>
  JSON.parse(execFileSync(inCheckout("klondike"), [...args.split(" "), "--json"], { input }));

export const hosts = {
  async server() {
    const server = spawn(inCheckout("klondike"), ["serve", "--addr", "127.0.0.1:0"]);
    const [first] = await once(server.stdout, "data");
    return { url: String(first).match(/http\S+/)[0], stop: () => server.kill() };
  },

  /** A bare file server, under a sub-path, that does not even know the type of a module. */
  async site() {
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
    const server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, "http://localhost");
      const path = pathname.replace(/\/$/, "/index.html").replace("/games/klondike/", "dist/site/");
      const file = path.startsWith("dist/") && (await readFile(inCheckout(path)).catch(() => null));
      response.writeHead(file ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
      response.end(file || "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { url: `http://127.0.0.1:${server.address().port}/games/klondike/`, stop: () => server.close() };
  },
};
