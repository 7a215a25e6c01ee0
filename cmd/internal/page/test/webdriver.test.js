// The page in Firefox and in WebKitGTK, which Playwright cannot drive: what depends on the browser's own pointer events,
// dialogs, storage and WebAssembly. WebKitGTK needs a display, so `make test-browsers` runs this under xvfb-run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder, By, Key, Origin, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { hosts } from "./hosts.js";

const PATIENCE = 60_000;

const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"] } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

for (const [name, { program, capabilities }] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const port = await findFreePort();
    const service = new DriverService(program, { port, loopback: true, args: [`--port=${port}`] });
    let driver = null;
    t.after(async () => {
      await driver?.quit();
      await service.kill();
    });
    driver = await new Builder().usingServer(await service.start()).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1200, height: 800 });

    for (const [backend, start] of Object.entries(hosts)) {
      const host = await start();
      await t.test(`plays and solves on the ${backend}`, () => playAndSolve(driver, host.url)).finally(host.stop);
    }
  });
}

async function playAndSolve(driver, url) {
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE, selector);
  const says = async (selector, pattern) => driver.wait(until.elementTextMatches(await find(selector), pattern), PATIENCE);
  const mainLine = async () =>
    new URLSearchParams(await driver.executeScript("return localStorage.getItem('klondike.game')")).get("entries");
  const isStill = () => driver.executeScript("return document.getAnimations().every((it) => it.playState !== 'running')");
  const pointAt = async (selector) => {
    const origin = await find(selector);
    await driver.wait(isStill, PATIENCE);
    return driver.actions().move({ origin });
  };
  const by = (x, y) => ({ origin: Origin.POINTER, x, y });

  await driver.get(`${url}#v=1&draw=3&passes=0&seed=2&entries=&at=0`);
  await says("#light-text", /Can be won/);

  await (await pointAt("[data-card='8C']")).press().move(by(30, 60)).move(by(-30, -60)).release().perform(); // given up
  await driver.actions().sendKeys("d").perform();
  await find("[data-pile=W] [data-card='7H']");
  assert.equal(await mainLine(), "draw");

  const origin = await find("[data-card='9H']");
  await (await pointAt("[data-card='8C']")).press().move(by(-20, 20)).move({ origin }).release().perform();
  await find("[data-pile='4'] [data-card='8C']");
  await (await pointAt("[data-card='9C']")).press().release().pause(120).press().release().perform();
  await find("[data-pile='5'] [data-card='9C']");

  await (await find("#solve")).click();
  await says("#line-title", /A win after move 3/);
  await driver.navigate().refresh();
  await says("#game-facts", /Par \d+ after move 3/);
  assert.equal(await mainLine(), "draw_8C.6-4_9C.6-5");

  await (await find("#own-game")).click();
  await (await find("button[value=position]")).click();
  await driver.actions().sendKeys("kc", Key.ENTER, "10h").perform();
  await find("#editor [aria-label='10 of hearts in column 2']");
}
