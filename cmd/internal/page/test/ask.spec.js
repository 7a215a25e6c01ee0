import { expect } from "@playwright/test";
import { klondike } from "./hosts.js";
import { test } from "./table.js";

test("the light and both hints say what they are @everywhere", async ({ player, page }) => {
  await player.open(2);
  await expect(page.locator("#light-text")).toHaveText("Can be won");
  await player.press("Hint");
  await expect(player.line).toContainText(/Fair: .*Chance: \d+%.*The plans that were compared/s);
  await expect(player.line).toContainText(klondike("hint 2 --fair").why);
  await player.findsItAccessible();
  await player.press("Play the plan");
  await player.hasMade(1);

  await player.press("Peek");
  await expect(player.line).toContainText(/knows where every card is.*This keeps the win/s);
  await expect(page.locator("[data-look~=hinted]").first()).toBeVisible();

  await player.tap(page.getByRole("switch"));
  await page.reload();
  await player.hasMade(1);
  await expect(page.locator("#light-text")).toHaveText("Off");
});

test("a lost deal has its knot marked, the reason and the best score", async ({ player, page }) => {
  await player.open(15);
  await expect(page.locator("#light-text")).toHaveText("Cannot be won");
  await player.press("Solve");
  await expect(player.line).toContainText("J♠ needs a red queen");
  await expect(player.line).toContainText(`The best score is ${klondike("solve 15 --score").score.cards} card`);
  await expect(player.card("JS")).toHaveAccessibleName("jack of spades, in the knot");
  await player.findsItAccessible();
});

test("an argument is walked case by case, with other cards lit", async ({ player, page }) => {
  await player.open(31);
  await player.press("Solve");
  const lit = page.locator("#board").getByRole("button", { name: /in the knot/ });
  const names = () => lit.evaluateAll((cards) => cards.map((card) => card.dataset.card));
  await expect(player.line).toContainText(/1 of \d/);
  const first = await names();
  await player.press("Next case");
  await expect(player.line).toContainText(/2 of \d/);
  expect(await names()).not.toEqual(first);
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
  await expect(player.line).toContainText("Peeks");
  await expect(page.locator("#review")).toBeHidden();
});

test("a review names the move that lost, and keeps a retry @everywhere", async ({ player, page }) => {
  await player.open(1);
  await player.press("Your game");
  await player.press("Use the example");
  await player.tap(page.getByText("A file, or moves already played"));
  await page.getByLabel("Any moves").fill("7S:W-6 6C:2-7 7D:2-F 7H:7-2 =KS");
  await player.press("Open");
  await player.hasMade(4);
  await player.press("Review");
  const graph = page.getByRole("img", { name: "The chance of a win" });
  await expect(graph).toBeVisible();
  await player.findsItAccessible();
  const mistake = /Move 1: a mistake. You played 7♠ from the waste.* from 9\d% to \d+%. Better: /;
  await player.press(mistake);
  await player.hasMade(0);
  await expect(player.line).toContainText("Better than move 1");
  await player.tapCard("6C");
  await player.hasMade(1);
  const retry = await player.mainLine();
  expect(retry).not.toContain("7S:W-6");

  const box = await graph.boundingBox();
  await player.tap(graph, { position: { x: 0.9 * box.width, y: box.height / 2 } });
  await player.settles();
  await player.press(mistake);
  await player.hasMade(0);
  expect(await player.mainLine()).toEqual(retry);
  await page.reload();
  await expect(page.locator("#review")).toContainText("The review found 1 mistake");
});
