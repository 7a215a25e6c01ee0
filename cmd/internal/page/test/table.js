// A player at the table, who uses real pointer and key events.

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { hosts } from "./hosts.js";

const DOUBLE_TAP = 400; // milliseconds

class Player {
  #lastTap = { time: 0, box: null };

  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch, line: page.locator("#line"), message: page.locator("#message") });
  }

  /** The player's own moves and cards, as the browser keeps them. */
  async mainLine() {
    const link = new URLSearchParams(await this.page.evaluate(() => localStorage.getItem("klondike.game")));
    return link.get("entries").replaceAll(".", ":").split("_").filter(Boolean);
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

  /** Two taps on one spot are kept apart, or else they would be a double tap. */
  async tap(locator, options) {
    const box = await locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const { time, box: last } = this.#lastTap;
    const isNear = last && Math.abs(box.y - last.y) < Math.max(box.height, last.height) &&
      Math.abs(box.x - last.x) < Math.max(box.width, last.width);
    if (isNear) await this.page.waitForTimeout(Math.max(time + DOUBLE_TAP - Date.now(), 0));
    await (this.hasTouch ? locator.tap(options) : locator.click(options));
    this.#lastTap = { time: Date.now(), box };
  }

  /** The second tap comes once the first has had its effect, when something else may lie there. */
  async doubleTap(locator, hadEffect) {
    await locator.hover({ position: { x: 20, y: 8 } });
    const box = await locator.boundingBox();
    const device = await this.page.context().newCDPSession(this.page);
    const [x, y, start] = [box.x + 20, box.y + 8, Date.now() / 1000];
    for (const clickCount of [1, 2]) {
      const timestamp = start + 0.15 * clickCount; // however long the machine takes
      if (this.hasTouch) {
        await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      } else {
        for (const type of ["mousePressed", "mouseReleased"]) {
          await device.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
        }
      }
      await hadEffect();
    }
  }

  /** Waits until all that was asked of the table has been done. */
  async settles() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(this.page.locator("#board")).toHaveAttribute("aria-busy", "false");
  }

  /** Picks a card from the deck that is showing. */
  pick(name) {
    return this.tap(this.page.locator(".deck:visible").last().getByRole("button", { name, exact: true }));
  }

  async unfoldMoves() {
    if (!(await this.page.locator("#moves").evaluate((fold) => fold.open))) await this.tap(this.page.locator("#moves summary"));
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
    await this.page.locator("#own-dialog:not([open]), #own-dialog [role=alert]:not(:empty):not(:text('Dealing'))")
      .first().waitFor({ state: "attached" });
  }

  async findsItAccessible() {
    expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
    await this.findsItNarrowEnough();
  }

  async findsItNarrowEnough() {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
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
