import { expect } from "@playwright/test";
import { klondike } from "./hosts.js";
import { test } from "./table.js";

test("the light and both hints say what they are @everywhere", async ({ player, page }) => {
  await player.open(2);
  await expect(page.locator("#light-text")).toHaveText("Can be won");
  await player.press("Hint");
  await expect(player.answer).toContainText(/Fair: .*Chance: \d+%/);
  await player.findsItAccessible();
  await player.press("Play the plan");
  await player.hasMade(1);
  await expect(player.answer).toBeEmpty();

  await player.press("Peek");
  await expect(player.answer).toContainText(/knows where every card is.*This keeps the win/);
  await expect(page.locator("[data-look~=hinted]").first()).toBeVisible();

  await player.tap(page.getByRole("switch"));
  await page.reload();
  await player.hasMade(1);
  await expect(page.locator("#light-text")).toHaveText("Off");
});

test("the win is watched with its par, and can be stopped", async ({ player, page }) => {
  const { moves } = klondike("solve 2 --shortest");
  await player.open(2, moves.slice(0, 60));
  await player.press("Solve");
  await expect(page.locator("#work")).toContainText(`Par after move 60 is ${moves.length - 60} moves`);
  await expect(page.locator("#game-progress")).toHaveText(/^6[2-9]/);
  await player.press("Cancel");
  await expect(page.locator("#work")).toBeHidden();
  await expect(page.locator("#redo")).toBeEnabled();
});

test("a lost deal has its knot marked, the reason and the best score", async ({ player, page }) => {
  await player.open(15);
  await expect(page.locator("#light-text")).toHaveText("Cannot be won");
  await player.press("Solve");
  await expect(player.answer).toContainText("J♠ needs a red queen");
  await expect(player.answer).toContainText(`The best score is ${klondike("solve 15 --score").score.cards} card`);
  await expect(player.card("JS")).toHaveAccessibleName("jack of spades, in the knot");
  await player.findsItAccessible();
});

test("the table goes on during long work, whose answer is then dropped @everywhere", async ({ player, page }) => {
  await player.open(2, klondike("play 2").moves, 0);
  await player.press("Review");
  await expect(page.locator("#work")).toContainText("Reviewing");
  await page.keyboard.press("d");
  await player.hasMade(1);
  await expect(page.locator("#work")).toBeHidden();
  await page.keyboard.press("h");
  await page.keyboard.press("d");
  await player.hasMade(2);

  await player.press("Peek"); // by the end of which the others would have come
  await expect(player.answer).toContainText("Peeks");
  await expect(page.locator("#review")).toBeEmpty();
});

test("a review tells a mistake from luck, and play goes on from it", async ({ player, page }) => {
  await player.open(1);
  await player.press("Your game");
  await page.getByLabel("Paste a deal").fill(`Foundations: 3C 6D 2H\nWaste: 9S 7S
KC QH JC\nKH QC JD TC 9H 8S 7D 6C 5H 4S 3H 2S\n5S
QD JS TH 9C 8H 7C 6H 5C 4H 3S\n<??> KD QS JH TS 9D\n<??> <??> <??> 8D\n<??> <??> 7H`);
  await page.getByLabel("Any moves").fill("7S:W-6 6C:2-7 7D:2-F 7H:7-2 =KS");
  await player.press("Open");
  await player.hasMade(4);
  await player.press("Review");
  await expect(page.getByRole("img", { name: "The chance of a win" })).toBeVisible();
  await player.findsItAccessible();
  await player.press(/Move 1: a mistake, from 9\d% to \d+%/);
  await player.hasMade(0);
  await player.tapCard("6C");
  await player.hasMade(1);
  await expect(page.locator("#review")).toContainText("The review found 1 mistake");
});
