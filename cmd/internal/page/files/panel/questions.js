// What can be asked of a position. Each answer says whether it knew the hidden cards.
//
// The buttons have players' names, which are not the API's. Hint is showPlan: it asks for `plan`, which sees only what
// the player has seen. Peek is showPeek: it asks for `hint`, which knows every card.

/** @import {Knot, Marks, Move, Score, Table} from "../types.js" */
import { ask } from "../ask.js";
import { faceOf } from "../board/face.js";
import { button, html } from "../dom.js";
import { capitalised, count, spoken, withSuitSigns } from "../words.js";
import { showAnswer } from "./answer.js";
import { startWork } from "./work.js";

/**
 * What an answer can do to the table.
 * @typedef {object} Stage
 * @property {(marks: Marks) => void} mark
 * @property {(line: Move[], pace: "quick" | "watched", caption?: string) => void} perform
 */

const FAIR = "Fair: uses only the cards that you have seen";
const PEEKING = "Peeks: knows where every card is";
const NO_KNOT = "The reason has too many cases to tell here.";
const UNDECIDED = "The solver ran out of time or memory, so the answer is not known.";

const paragraph = (/** @type {string} */ text) => html("p", {}, text);

/**
 * @param {Table} table
 * @param {Stage} stage
 */
export const showPlan = (table, stage) => startWork("Looking for the best plan…", async (signal) => {
  const { plan, steps, summary, chance, verdict, knot } = await ask("plan", { board: table.saved }, signal);
  stage.mark({ move: plan[0], knot: knot?.cards });
  showAnswer("Hint", FAIR,
    !verdict && chance !== null && html("meter", { value: chance, "aria-label": "Chance of a win" }),
    ...(knot ? [paragraph(summary.split("\n")[0]), ...knotOf(knot)] : [paragraph(summary)]),
    ...(plan.length === 0 ? [paragraph("There is nothing left to try.")] : [
      button("Play the plan", () => stage.perform(plan, verdict ? "watched" : "quick"), { class: "primary" }),
      html("ol", {}, ...steps.map((step) => html("li", {}, capitalised(step)))),
    ]));
});

/**
 * @param {Table} table
 * @param {Stage} stage
 */
export const showPeek = (table, stage) => startWork("Solving every move…", async (signal) => {
  const { verdict = "unknown", best, score } = await ask("hint", { board: table.saved }, signal);
  const offer = table.moves.find(({ move }) => move === (best ?? score?.moves[0]));
  const outlook = { winnable: "This keeps the win:", unwinnable: "No move wins.", unknown: UNDECIDED }[verdict];
  stage.mark({ move: offer?.move });
  showAnswer("Peek", PEEKING,
    paragraph(score ? `${outlook} ${scoreOf(score)}` : outlook),
    !!offer && html("ol", {}, html("li", {}, capitalised(offer.words))),
    !!offer && button("Play it", () => stage.perform([offer.move], "quick"), { class: "primary" }));
});

/**
 * Gives the win with its par, or else the reason for the loss with the best score.
 * @param {Table} table
 * @param {Stage} stage
 * @param {boolean} playsAtOnce
 */
export const solve = (table, stage, playsAtOnce) => startWork("Looking for the shortest win…", async (signal) => {
  const board = table.saved;
  let { verdict, moves, shortest } = await ask("solve", { board, shortest: true, timeout: "5s" }, signal);
  if (verdict === "unknown") ({ verdict, moves, shortest } = await ask("solve", { board }, signal));
  if (verdict === "unknown") return showAnswer("Not known", PEEKING, paragraph(UNDECIDED));
  if (verdict === "unwinnable") return explainLoss(board, stage, signal);

  const start = table.after ? `after move ${table.after.length}` : "from the start";
  const par = shortest?.proved
    ? `Par ${start} is ${count(moves.length, "move")}: it is proved that no win is shorter.`
    : `This win takes ${count(moves.length, "move")} ${start}. Par was not proved in time, and may be less.`;
  const watch = () => stage.perform(moves, "watched", `Playing the win. ${par}`);
  if (playsAtOnce) return watch();
  showAnswer("This game can be won", PEEKING, paragraph(par), button("Watch the win", watch, { class: "primary" }));
});

/**
 * @param {string} board
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
async function explainLoss(board, stage, signal) {
  const [{ knot }, { score }] = await Promise.all([
    ask("explain", { board }, signal),
    ask("solve", { board, score: true }, signal),
  ]);
  stage.mark({ knot: knot?.cards });
  showAnswer("This game cannot be won", PEEKING,
    ...(knot ? knotOf(knot) : [paragraph(NO_KNOT)]),
    !!score && paragraph(scoreOf(score)),
    !!score?.moves.length && button("Watch that score", () => stage.perform(score.moves, "watched"), { class: "primary" }));
}

/** @param {Knot} knot */
function knotOf({ cards, reasons }) {
  return [
    paragraph(cards.length === 1 ? "This card is stuck:" : "These cards form a knot:"),
    html("div", { class: "knot small" },
      ...cards.map((card) => html("span", { role: "img", "aria-label": spoken(card) }, faceOf(card)))),
    html("ul", {}, ...reasons.map((reason) => html("li", {}, withSuitSigns(reason)))),
  ];
}

/** @param {Score} score */
function scoreOf({ cards, proved, at_most }) {
  const reached = `${count(cards, "card")} on the foundations`;
  return proved ? `The best score is ${reached}.` : `A line was found that gets ${reached}, and none gets more than ${at_most}.`;
}
