// A review belongs to a whole game, so it stays while the user jumps about in that game and plays on.

/** @import {Decision, Game} from "../types.js" */
import { ask } from "../ask.js";
import { button, html, the } from "../dom.js";
import { afterMoves } from "../game/game.js";
import { tableOf } from "../game/session.js";
import { count } from "../words.js";
import { clearAnswer } from "./answer.js";
import { graphOf, hasChances, isBadLuck } from "./graph.js";
import { startWork } from "./work.js";

const percent = (/** @type {number} */ chance) => `${Math.abs(Math.round(100 * chance))}%`;
const change = (/** @type {number} */ from, /** @type {number} */ by) => `, from ${percent(from)} to ${percent(from + by)}`;

/**
 * @param {Game} game all of its entries are reviewed, even those that were undone
 * @param {(game: Game, wasMistake: boolean) => unknown} jump
 */
export const review = (game, jump) => startWork("Reviewing the game…", async (signal) => {
  const { saved, after = [] } = await tableOf({ ...game, at: game.entries.length }, signal);
  const { decisions = [], unjudged } = await ask("explain", { board: saved, fair: true }, signal);
  if (unjudged) throw new Error(`the review could not be finished within the solver's limits (${unjudged}).`);

  const goTo = (/** @type {number} */ moves, /** @type {boolean} */ wasMistake) => jump(afterMoves(game, moves), wasMistake);
  const choose = (/** @type {Decision} */ decision) => goTo((decision.mistake ?? decision).after, decision.mistake !== null);
  const item = (/** @type {string} */ kind, /** @type {number} */ movesBefore, /** @type {string} */ text) =>
    html("li", { class: kind }, button(`Move ${movesBefore + 1}: ${text}`, () => goTo(movesBefore, kind === "mistake")));
  const events = decisions.flatMap((decision) => [
    decision.mistake !== null && item("mistake", decision.mistake.after,
      `a mistake${hasChances(decision) ? change(decision.chance, -decision.cost) : ""}`),
    hasChances(decision) && isBadLuck(decision) &&
    item("luck", decision.after, `bad luck${change(decision.chance - decision.cost, decision.luck)}`),
  ]);

  clearAnswer();
  the("#review").replaceChildren(html("section", {},
    html("h2", {}, "Review"),
    html("p", { class: "label" }, "Fair: each choice is judged by what could be seen"),
    decisions.every(hasChances) && graphOf(decisions, after.length, choose),
    html("p", {}, summaryOf(decisions)),
    html("ul", { class: "events" }, ...events),
    button("Close the review", clearReview)));
});

/** @param {Decision[]} decisions */
function summaryOf(decisions) {
  const mistakes = decisions.filter((decision) => decision.mistake).length;
  const blame = mistakes > 0 ? `The review found ${count(mistakes, "mistake")}` : "No choice was clearly a mistake";
  return `${blame}. Choose a moment to play on from there.`;
}

export function clearReview() {
  the("#review").replaceChildren();
}
