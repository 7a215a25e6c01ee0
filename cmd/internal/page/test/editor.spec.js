import { expect } from "@playwright/test";
import { test } from "./table.js";

test("a position is set up by taps and keys, and a wrong card is changed later @everywhere", async ({ player, page }) => {
  await player.open(1);
  await player.press("Your game");
  await player.press("Set up a position");
  await player.pick("king of clubs");
  await player.press("Done");
  await expect(page.locator("#editor [role=alert]")).toContainText("Column 2 has no face-up card");
  await player.press("0 face down");
  await page.keyboard.type("9h8s\n10s\n4d\njh\n7c\n2h");
  await player.press("Foundations");
  await player.pick("3 of clubs");
  await player.press("Waste");
  await player.pick("queen of diamonds");
  await page.getByLabel("In the stock").selectOption("9");
  await player.findsItAccessible();

  await page.reload(); // which loses nothing
  await player.press("Your game");
  await player.press("Set up a position");
  await player.press("Done");
  await expect(player.line).toContainText("Chance:");
  await expect(page.locator("#game-facts")).toHaveText("Stock 9");
  for (const [card, pile] of [["KC", "1"], ["8S", "2"], ["2H", "7"], ["3C", "FC"], ["QD", "W"]]) {
    await expect(player.card(card, pile)).toBeVisible();
  }

  await player.tapCard("9H");
  await player.hasMade(1);
  await player.press("Edit cards");
  await player.press("jack of hearts in column 5");
  await player.pick("jack of diamonds");
  await expect(page.getByRole("button", { name: "jack of diamonds in column 5" })).toBeVisible();
  await player.press("10 of spades in column 3");
  await player.pick("5 of spades");
  await expect(page.locator("#editor [role=alert]")).toContainText("10♠ cannot be 5♠");
  await player.press("Done");
  await expect(player.card("JD", "5")).toBeVisible();
  expect(await player.mainLine()).toEqual(["9H:2-3"]);
});

for (const [width, height] of [[375, 553], [667, 331], [320, 568]]) {
  test(`the whole deck can be picked from at ${width} by ${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(1);
    for (const [way, place] of [["Pick cards as they show", "#picker"], ["Set up a position", "#editor"]]) {
      await player.press("Your game");
      await player.press(way);
      await expect(page.locator(`${place} .deck`)).toBeInViewport({ ratio: 1 });
      await player.findsItNarrowEnough();
    }
  });
}
