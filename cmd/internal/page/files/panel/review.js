// A review belongs to a whole game, so it stays while the user jumps about in that game and plays on.

/** @import {Decision, Game} from "../types.js" */
import { ask } from "../ask.js";
import { button, html, the } from "../dom.js";
import { afterMoves } from "../game/game.js";
import { tableOf } from "../game/session.js";
import { count } from "../words.js";
import { clearAnswer } from "./answer.js";
import { graphOf, isBadLuck } from "./graph.js";
import { startWork } from "./work.js";

const points = (/** @type {number} */ change) => count(Math.abs(Math.round(100 * change)), "point");

/**
 * @param {Game} game all of its entries are reviewed, even those that were undone
 * @param {(game: Game, wasMistake: boolean) => unknown} jump
 */
export const review = (game, jump) => startWork("Reviewing the game…", async (signal) => {
  const { saved, after = [] } = await tableOf({ ...game, at: game.entries.length }, signal);
  const { decisions = [], unjudged } = await ask("explain", { board: saved, fair: true }, signal);
  if (unjudged) throw new Error(`the review could not be finished within the solver's limits (${unjudged}).`);

  const choose = (/** @type {Decision} */ decision) => jump(afterMoves(game, decision.after), decision.cost > 0);
  const item = (/** @type {Decision} */ decision, /** @type {string} */ kind, /** @type {string} */ text) =>
    html("li", { class: kind }, button(`Move ${decision.after + 1}: ${text}`, () => choose(decision)));
  const events = decisions.flatMap((decision) => [
    decision.cost > 0 && item(decision, "mistake", `a mistake, −${points(decision.cost)}`),
    isBadLuck(decision) && item(decision, "luck", `bad luck, −${points(decision.luck)}`),
  ]);

  clearAnswer();
  the("#review").replaceChildren(html("section", {},
    html("h2", {}, "Review"),
    html("p", { class: "label" }, "Fair: each choice is judged by what could be seen"),
    graphOf(decisions, after.length, choose),
    html("p", {}, summaryOf(decisions)),
    html("ul", { class: "events" }, ...events),
    button("Close the review", clearReview)));
});

/** @param {Decision[]} decisions */
function summaryOf(decisions) {
  const sum = (/** @type {"cost" | "luck"} */ key) => decisions.reduce((total, decision) => total + decision[key], 0);
  const blame = sum("cost") > 0 ? `Mistakes gave away ${points(sum("cost"))}` : "No choice was clearly a mistake";
  const luck = `${sum("luck") < 0 ? "took" : "added"} ${points(sum("luck"))}`;
  return `${blame}, and luck ${luck}. Choose a moment to play on from there.`;
}

export function clearReview() {
  the("#review").replaceChildren();
}
