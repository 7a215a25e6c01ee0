import { expect } from "@playwright/test";
import { klondike } from "./hosts.js";
import { test } from "./table.js";

const DRAWS = ["draw", "draw", "draw"];

test("the solver's win is a side line until it is adopted @everywhere", async ({ player, page }) => {
  const par = klondike("solve 2 --shortest --after -", "draw draw").moves.length;
  await player.open(2, DRAWS, 2);
  await player.press("Solve");
  await expect(page.locator("#game-facts")).toContainText(`Par ${par} after move 2`);
  await player.press("Pause");
  await player.press("Last");
  await player.hasMade(2 + par);
  await expect(player.line).toContainText("This line wins. Your own game is as you left it.");
  await expect(page.locator("#ending")).toBeHidden();
  await player.findsItAccessible();
  expect(await player.mainLine()).toEqual(DRAWS);

  await page.reload();
  await player.hasMade(2 + par);
  for (const [key, made] of [[",", 1 + par], ["Home", 2], [".", 3]]) {
    await page.keyboard.press(key);
    await player.hasMade(made);
  }
  await player.press("Leave");
  await player.hasMade(2);
  await player.press("Redo");
  await player.hasMade(3);

  await player.unfoldMoves();
  await player.press(/^A win after move 2/);
  await player.press("Adopt");
  await expect.poll(async () => (await player.mainLine()).length).toBe(2 + par);
});

test("a plan stays while it is followed, and ticks off its steps", async ({ player, page }) => {
  await player.open(2);
  await player.press("Hint");
  await player.press(/%: 8♣ from column 6/);
  await player.tapCard("8C");
  await expect(page.locator("#line-moves .made")).toHaveText(/8♣ from column 6/);
  expect(await player.mainLine()).toEqual(["8C:6-4"]);
});

test("a retry and a restart keep the earlier line", async ({ player, page }) => {
  await player.open(2, DRAWS, 1);
  await player.tapCard("8C");
  await player.hasMade(2);
  await player.press("Restart");
  await player.hasMade(0);
  await page.reload();
  await player.unfoldMoves();
  await expect(page.locator("#side-lines button")).toHaveText([
    "Your earlier line after move 1: 2 moves", "Your earlier line from the start: 2 moves",
  ]);
  await player.press(/after move 1/);
  await player.press("Adopt");
  await expect.poll(() => player.mainLine()).toEqual(DRAWS);
});
