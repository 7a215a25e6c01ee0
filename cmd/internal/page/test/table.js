// A player at the table, who uses real pointer and key events.

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { hosts } from "./hosts.js";

class Player {
  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch, answer: page.locator("#answer"), message: page.locator("#message") });
  }

  async open(seed, moves = [], at = moves.length) {
    await this.page.goto(`${this.url}#v=1&draw=3&passes=0&seed=${seed}&entries=${moves.join("_").replaceAll(":", ".")}&at=${at}`);
    await expect(this.page.locator("#game-name")).toHaveText(`Seed ${seed}`);
    await this.hasMade(at);
  }

  hasMade(moves) {
    return expect(this.page.locator("#game-progress")).toHaveText(new RegExp(`^${moves} move`));
  }

  card(name, pile) {
    return this.page.locator(`${pile ? `[data-pile="${pile}"]` : "#board"} [data-card="${name}"]`);
  }

  press(name) {
    return this.tap(this.page.getByRole("button", { name, exact: typeof name === "string" }));
  }

  tap(locator, options) {
    return this.hasTouch ? locator.tap(options) : locator.click(options);
  }

  /** Taps a card by the strip of it that always shows. */
  tapCard(name) {
    return this.tap(this.card(name), { position: { x: 20, y: 8 } });
  }

  async drag(name, pile) {
    await this.card(name).hover({ position: { x: 20, y: 8 } }); // which waits until it has stopped gliding
    const from = await this.card(name).boundingBox();
    const to = await this.page.locator(`[data-pile="${pile}"] .base`).boundingBox();
    const along = (axis, part) => from[axis] + part * (to[axis] - from[axis]);
    const way = [0, 0.3, 0.6, 1].map((part) => ({ x: 20 + along("x", part), y: 8 + along("y", part) }));
    if (this.hasTouch) {
      const device = await this.page.context().newCDPSession(this.page);
      for (const [i, point] of way.entries()) {
        await device.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints: [point] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    } else {
      await this.page.mouse.down();
      for (const { x, y } of way) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
  }

  async bring(text) {
    await this.press("Your game");
    await this.page.getByLabel("Paste a deal").fill(text);
    await this.press("Open");
  }

  async findsItAccessible() {
    expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend({
  backend: ["server", { option: true }],

  host: async ({ backend }, use) => {
    const host = await hosts[backend]();
    await use(host);
    host.stop();
  },

  player: async ({ page, host, hasTouch }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(request.url());
    });
    await use(new Player(page, host.url, hasTouch));
    expect(faults).toEqual([]);
  },
});
