import { expect } from "@playwright/test";
import { klondike } from "./hosts.js";
import { test } from "./table.js";

test("cards are dragged and tapped, and moves are undone and redone @everywhere", async ({ player, page }) => {
  await player.open(2);
  await player.findsItAccessible();
  await expect(page.locator("#board [data-card]:not([data-card=''])")).toHaveCount(7); // no hidden card is in the page
  await expect(player.card("8C")).toHaveAccessibleName("8 of clubs");

  const home = await player.card("8C").boundingBox();
  await player.drag("8C", "1"); // which is illegal
  await expect.poll(() => player.card("8C").boundingBox()).toEqual(home);
  await player.drag("8C", "4");
  await expect(player.card("8C", "4")).toBeVisible();
  await player.drag("9H", "3");
  await expect(player.card("8C", "3")).toBeVisible();
  await player.tapCard("9C");
  await expect(player.card("9C", "5")).toBeVisible();
  await player.press(/^Draw\. Stock/);
  await expect(player.card("7H", "W")).toBeVisible();

  await player.press("Undo");
  await player.press("Undo");
  await expect(player.card("9C", "6")).toBeVisible();
  await player.press("Redo");
  await player.hasMade(3);
});

test("the keyboard plays, and chooses between two places @everywhere", async ({ player, page }) => {
  await player.open(1);
  await player.bring(`Foundations: KC 7D 7H 6S
<QS> <JS> <TS> <9S> <8D> <7S> 8S\n<8H> 9D\n<KH> <QH> <JH> <TH> 9H\n<KD> <QD> <JD> TD\nKS\n-\n-`);
  await expect(page.locator("#game-name")).toHaveText("Your game");
  await player.card("9D").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-look~=target]")).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(player.card("8S", "3")).toBeFocused();
  await expect(page.locator("#last-move")).toHaveText("8♠ from column 1 onto 9♥ in column 3");
  await page.keyboard.press("z");
  await expect(player.card("8S", "1")).toBeFocused();
});

test("quick presses are all played, in order", async ({ player, page }) => {
  await player.open(2);
  for (const key of "ddddzd") await page.keyboard.press(key);
  await player.hasMade(4);
  await expect(player.card("3C", "W")).toBeVisible();
});

test("a double tap plays one card @everywhere", async ({ player }) => {
  await player.open(1);
  await player.bring("Foundations: KC KD 7H 7S\nWaste: 9S 8S\n<KS> <QS> <JS> TS\n<8H> <9H> <TH> <JH> <QH> KH\n-\n-\n-\n-\n-");
  await player.doubleTap(player.card("8S"), () => expect(player.card("8S", "FS")).toBeVisible());
  await player.settles();
  expect(await player.mainLine()).toEqual(["8S:W-F"]);
});

test("a slow server shows that it is at work, and no move is dropped", async ({ player, page }) => {
  await player.open(2);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api", (route) => released.then(() => route.continue()));
  await player.tapCard("8C");
  await player.drag("9H", "3");
  await player.press(/^Draw\. Stock/);
  await expect(page.locator("#board")).toHaveAttribute("aria-busy", "true");
  release();
  await player.hasMade(3);
  expect(await player.mainLine()).toEqual(["8C:6-4", "9H:4-3", "draw"]);
});

test("the arrows work at once, and the focus outlives its button @everywhere", async ({ player, page }) => {
  await player.open(2);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#board :focus")).toHaveCount(1);
  await page.keyboard.press("h");
  await page.getByRole("button", { name: "Leave" }).press("Enter");
  await expect(player.line).toBeHidden();
  await expect(page.locator("#board :focus")).toHaveCount(1);
});

test("the last cards go up by themselves, and one Undo takes that back", async ({ player, page }) => {
  await player.open(1);
  await player.bring("Foundations: KC KD JH TS\n<KS> JS\nKH QS\nQH\n-\n-\n-\n-");
  await player.hasMade(0);
  await player.tapCard("JS");
  await player.hasMade(5);
  await expect(page.locator("#ending")).toContainText(/Won!.*That is par.*New game/);
  await player.findsItAccessible();
  await player.press("Undo");
  await player.hasMade(1);
  await page.reload();
  await player.press("Hint"); // by the end of which the finish would have begun
  await expect(player.line).toBeVisible();
  await player.hasMade(1);
});

test("a new game has the seed, rules or difficulty that was chosen", async ({ player, page }) => {
  await page.goto(player.url);
  await expect(page.locator("#light-text")).toHaveText("Can be won");
  await player.press("New");
  await player.findsItAccessible();
  await page.getByLabel("Or this seed").fill("two");
  await player.press("Deal");
  await expect(page.locator("#new-dialog [role=alert]")).toContainText('"two"');

  await page.getByLabel("Or this seed").fill("24");
  await player.tap(page.getByText("Another program’s seeds"));
  await page.getByLabel("Numbering").selectOption("pysol");
  await page.locator("#new-dialog").getByLabel("Draw 1").check();
  await player.press("Deal");
  await expect(page.locator("#game-rules")).toContainText("Draw 1");
  await expect(player.card(klondike("deal 24 --numbering pysol").deal.slice(0, 2), "1")).toBeVisible();

  await player.press("New");
  await page.getByLabel("Kind").selectOption("hard");
  await player.press("Deal");
  await expect(page.locator("#game-name")).not.toHaveText("Seed 24 (pysol)");
  const [seed] = (await page.locator("#game-name").textContent()).match(/\d+/);
  expect(klondike(`find --from ${seed} --count 1 --difficulty hard --draw 1 --numbering pysol`).seeds).toEqual([seed]);
});

test("cards glide, unless reduced motion is asked for", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.glides = 0;
    Element.prototype.animate = function (...parts) {
      window.glides++;
      return animate.apply(this, parts);
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(2);
  await player.tapCard("8C");
  await player.hasMade(1);
  expect(await page.evaluate(() => window.glides)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.press("Undo");
  await expect.poll(() => page.evaluate(() => window.glides)).toBeGreaterThan(0);
});
