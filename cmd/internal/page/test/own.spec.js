import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { inCheckout, klondike } from "./hosts.js";
import { test } from "./table.js";

test("a closed game is coached card by card, and saved for the command line", async ({ player, page }) => {
  await player.open(1);
  await player.press("Your game");
  await player.findsItAccessible();
  await player.press("Pick cards as they show");
  for (const name of ["5 of hearts", "8 of spades", "10 of spades", "9 of hearts", "10 of hearts", "8 of clubs"]) {
    await player.pick(name);
  }
  await player.pick("3 of diamonds"); // by mistake
  await player.press("Undo");
  await expect(page.locator("#picker")).toContainText("column 7");
  await expect(page.locator("#picker").getByRole("button", { name: "5 of hearts" })).toBeDisabled();
  await player.findsItAccessible();
  await player.pick("2 of diamonds");
  await expect(player.line).toContainText("Chance:");
  await player.doubleTap(page.getByRole("button", { name: "Play the plan" }), () => page.locator("#picker").waitFor());
  for (const name of ["8 of diamonds", "4 of diamonds", "7 of hearts"]) await player.pick(name);
  await expect(page.locator("#line-follow")).toBeEnabled();

  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save")]);
  const hint = klondike("hint --file -", await readFile(await download.path()));
  expect(hint.board).toContain("Waste: 8D 4D 7H");
  await expect(player.line).toContainText(`${Math.round(100 * hint.chance)}%`);

  await player.bring(await readFile(await download.path(), "utf8"));
  await player.press("Undo"); // takes back the last card, even in a game that was saved
  await expect(page.locator("#picker")).toBeVisible();
  await player.pick("6 of hearts");
  await expect(player.card("6H", "W")).toBeVisible();
});

test("a deal whose cards are all picked gets its win", async ({ player, page }) => {
  await player.open(1);
  await player.press("Your game");
  await page.locator("#own-dialog").getByLabel("Face-up", { exact: true }).check();
  await player.press("Pick all 52 cards");
  await expect(page.locator("#picker")).toBeVisible();
  for (const [rank, suit] of klondike("deal 12").deal.match(/\w\w/g).slice(0, 51)) {
    await page.locator("#picker .deck button").nth(13 * "CDHS".indexOf(suit) + "A23456789TJQK".indexOf(rank)).press("Enter");
  }
  await expect(player.line).toContainText("A win from the start");
});

test("a dropped file opens, however it was saved", async ({ player, page }) => {
  await player.open(1);
  const bytes = [...Buffer.from(`\ufeff${await readFile(inCheckout("testdata/games/format-1.txt"), "utf8")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((saved) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([new Uint8Array(saved)], "game.txt"));
    return dropped;
  }, bytes);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await player.hasMade(4);
  await expect(page.locator("#game-rules")).toHaveText("Draw 3, closed, worry-back, 3 passes");
  await expect(page.locator("#picker")).toContainText("on top of the waste");
});

test("a bad paste stays text, and the game is kept @everywhere", async ({ player, page }) => {
  await player.open(2, ["draw"]);
  await player.bring("5H 8S <b>bold</b> 9H");
  await expect(page.locator("#own-dialog [role=alert]")).toContainText(/^This is in no format.*line 1/);
  await expect(page.locator("#own-dialog b")).toHaveCount(0);
  await expect(page.getByLabel("Paste a deal")).toHaveValue(/bold/);
  await page.reload();
  await player.hasMade(1);
  await player.press("Your game");
  await expect(page.getByLabel("Paste a deal")).toHaveValue(/bold/);
});
