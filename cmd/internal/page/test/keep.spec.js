import { expect } from "@playwright/test";
import { test } from "./table.js";

// A release wrote these, so they must never be changed.
const VERSION_1 = {
  seed: "v=1&draw=1&passes=2&worry_back=1&seed=2&numbering=solvitaire&entries=8C.6-4_draw_draw&at=2",
  picked: "v=1&draw=3&passes=0&entries=5H_8S_TS_9H_TH_8C_2D_8C.6-4_9C&at=9",
  board: "v=1&draw=3&passes=0&face_up=1&board=Foundations%3A+KC+KD+KH+JS%0AQS+KS%0A-%0A-%0A-%0A-%0A-%0A-&entries=&at=0",
};

test("links of version 1 open", async ({ player, page }) => {
  await page.goto(`${player.url}#${VERSION_1.seed}`);
  await expect(player.card("8D", "W")).toBeVisible();
  await expect(page.locator("#game-rules")).toHaveText("Draw 1, closed, worry-back, 2 passes");
  await page.goto(`${player.url}#${VERSION_1.picked}`);
  await expect(page.locator("#game-name")).toHaveText("Your game");
  await expect(player.card("9C", "6")).toBeVisible();
  await page.goto(`${player.url}#${VERSION_1.board}`);
  await expect(player.card("KS", "1")).toBeVisible();
});

test("a link that comes while another is opening is followed", async ({ player, page }) => {
  await player.open(3);
  await page.evaluate(({ seed, board }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      location.hash = board;
    }).observe(document.querySelector("#game-name"), { childList: true });
    location.hash = seed;
  }, VERSION_1);
  await expect(player.card("KS", "1")).toBeVisible();
});

test("a reload loses nothing, and a link holds the game @everywhere", async ({ player, page, browser }) => {
  await player.open(2, ["draw"]);
  await player.tapCard("8C");
  await player.tapCard("9C");
  await player.press("Undo");
  await player.hasMade(2);
  await page.reload();
  await player.hasMade(2);
  await player.press("Redo");
  await expect(player.card("9C", "5")).toBeVisible();

  await player.press("Link");
  const link = await page.getByLabel("Link to this game").inputValue();
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator('[data-pile="5"] [data-card="9C"]')).toBeVisible();
  await friend.close();

  await player.open(3);
  await player.bring(link);
  await expect(player.card("9C", "5")).toBeVisible();
});

test("a game that the first page stored opens whole, and so does the one before it", async ({ player, page }) => {
  await page.goto(`${player.url}icon.svg`);
  await page.evaluate(({ seed, picked }) => {
    localStorage.setItem("klondike.game", seed);
    localStorage.setItem("klondike.earlier", picked);
  }, VERSION_1);
  await page.goto(player.url);
  await player.hasMade(2);
  await player.press("Redo");
  await player.hasMade(3);
  await player.press("New");
  await player.press("An earlier game");
  await expect(player.card("9C", "6")).toBeVisible();
});

test("starting other games loses none, and New remembers its rules", async ({ player, page }) => {
  await player.open(2, ["draw", "draw"]);
  for (const way of ["Pick cards as they show", "Pick all 52 cards"]) {
    await player.press("Your game");
    await player.press(way);
    await player.pick("ace of clubs");
  }
  await player.press("New");
  await page.locator("#new-dialog").getByLabel("Vegas, three passes").check();
  await player.press("Deal");
  await expect(page.locator("#game-facts")).toHaveText("Stock 24 · Pass 1 of 3 · Vegas −$52");
  await page.reload();
  await player.press("New");
  await expect(page.locator("#new-dialog").getByLabel("Vegas, three passes")).toBeChecked();
  await player.press(/^Seed 2, 2 moves/);
  await player.hasMade(2);
});

test("a request that fails on a reload deals no new game", async ({ player, page }) => {
  await player.open(2, ["draw"]);
  await page.route("**/api", (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(player.message).toContainText("The server does not answer");
  await player.press("Try again");
  await expect(player.card("7H", "W")).toBeVisible();
});

test("a bad link is explained, and the game is kept", async ({ player, page }) => {
  await player.open(2, ["draw"]);
  for (const [link, cause] of [
    ["v=2&seed=2", "needs a later klondike"],
    [VERSION_1.seed.slice(0, -10), "cut short"],
    [VERSION_1.seed.replace("6-4", "6-1"), "8C:6-1 is illegal"],
    [VERSION_1.seed.replace("seed=2", "seed=<i>2"), "<i>2"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${player.url}#${link}`);
    await expect(player.message).toContainText(cause);
    await expect(player.card("7H", "W")).toBeVisible();
  }
  await player.findsItAccessible();
});

test("a server that has gone is named, and the game is kept", async ({ player, page, host }) => {
  await player.open(2, ["draw"]);
  host.stop();
  await expect.poll(() => fetch(host.url).then(() => "up", () => "gone")).toBe("gone");
  await player.drag("8C", "4");
  await expect(player.message).toContainText("The server does not answer");
  await expect(player.card("8C", "6")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("klondike.game"))).toContain("entries=draw&at=1");
});
