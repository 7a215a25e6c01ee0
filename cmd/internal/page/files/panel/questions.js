// What can be asked of a position. Each answer is a side line that starts there.
//
// The buttons have players' names, which are not the API's. Hint is planOf: it asks for `plan`, which sees only what
// the player has seen. Peek is peekOf: it asks for `hint`, which knows every card.

/** @import {Session} from "../game/session.js" */
/** @import {Entry, Line, Score, Study, Table} from "../types.js" */
import { ask, inPlayersWords } from "../ask.js";
import { movesIn } from "../game/game.js";
import { wordsOf } from "../game/session.js";
import { opened, shownOf, startOf } from "../game/study.js";
import { count, percent } from "../words.js";
import { startWork } from "./work.js";

/**
 * @typedef {object} Question
 * @property {string} doing
 * @property {(table: Table, study: Study, signal: AbortSignal) => Promise<Omit<Line, "base"> & {par?: number}>} answer
 */

const NO_KNOT = "The reason has too many cases to tell here.";
const UNDECIDED = "The solver ran out of time or memory, so the answer is not known.";

/** How long the search for a par may take. */
export const PAR_TIMEOUT = "5s";

/**
 * Asks about the position on the board, and opens the answer.
 * @param {Session} session
 * @param {Question} question
 * @param {() => unknown} [then] is called if it did
 */
export const put = (session, { doing, answer }, then) => startWork(doing, async (signal) => {
  if (!session.state) return;
  const base = shownOf(session.state.study);
  const { par, ...line } = await answer(session.state.table, session.state.study, signal);
  const withPar = (/** @type {Study} */ study) => (par ? withParFrom(study, base, par) : study);
  if (await session.change((study) => (signal.aborted ? null : opened(withPar(study), { ...line, base })), "noted")) then?.();
});

/**
 * The par of the whole deal outranks that of any later position.
 * @param {Study} study
 * @param {Entry[]} base
 * @param {number} moves
 * @returns {Study}
 */
export const withParFrom = (study, base, moves) =>
  (study.par && movesIn(study.par.base) === 0 ? study : { ...study, par: { base, moves } });

/** @type {Question} */
export const planOf = {
  doing: "Looking for the best plan…",
  async answer(table, study, signal) {
    const { plan, summary, why, chance, verdict, knot, options } = await ask("plan", { board: table.saved }, signal);
    const base = shownOf(study);
    const labelled = [];
    for (const option of options.length > 1 ? options : []) {
      const words = (await wordsOf(study.game.source, [...base, ...option.plan])).slice(movesIn(base));
      const outlook = verdict ? (option.chance ? "Wins" : "Loses") : option.chance !== null && percent(option.chance);
      labelled.push({ label: `${outlook ? `${outlook}: ` : ""}${gistOf(option.plan, words)}`, entries: option.plan });
    }
    const notes = [...(knot ? summary.split("\n").slice(0, 1) : [summary.trim()]).map(inPlayersWords), why];
    return {
      kind: "plan", title: "Hint", entries: plan, notes, chance: verdict ? null : chance, parts: knot?.parts, options: labelled,
    };
  },
};

/**
 * A plan by its first move of a card. The words of a draw would name a card that has yet to show.
 * @param {Entry[]} plan
 * @param {string[]} words
 */
export function gistOf(plan, words) {
  const first = plan.findIndex((move) => move !== "draw");
  if (first < 0) return plan.length > 1 ? `draw ${plan.length} times` : "draw";
  return `${first > 0 ? "draw, then " : ""}${words[first]}${first < plan.length - 1 ? ", and on" : ""}`;
}

/** @type {Question} */
export const peekOf = {
  doing: "Solving every move…",
  async answer(table, _, signal) {
    const { verdict = "unknown", best, score } = await ask("hint", { board: table.saved }, signal);
    const outlook = { winnable: "This keeps the win.", unwinnable: "No move wins.", unknown: UNDECIDED }[verdict];
    const entries = best ? [best] : (score?.moves.slice(0, 1) ?? []);
    return { kind: "peek", title: "Peek", entries, notes: [score ? `${outlook} ${scoreOf(score)}` : outlook] };
  },
};

/**
 * The win with its par, or else the reason for the loss with the best score.
 * @type {Question}
 */
export const solutionOf = {
  doing: "Looking for the shortest win…",
  async answer({ saved: board }, study, signal) {
    let { verdict, moves, shortest } = await ask("solve", { board, shortest: true, timeout: PAR_TIMEOUT }, signal);
    if (verdict === "unknown") ({ verdict, moves, shortest } = await ask("solve", { board }, signal));
    if (verdict === "unknown") return { kind: "peek", title: "Not known", entries: [], notes: [UNDECIDED] };

    const start = startOf(shownOf(study));
    if (verdict === "unwinnable") {
      const [{ knot }, { score }] =
        await Promise.all([ask("explain", { board }, signal), ask("solve", { board, score: true }, signal)]);
      const notes = [...(knot ? [] : [NO_KNOT]), ...(score ? [scoreOf(score)] : [])];
      return { kind: "loss", title: `It cannot be won ${start}`, entries: score?.moves ?? [], notes, parts: knot?.parts };
    }
    const length = count(moves.length, "move");
    const note = shortest?.proved
      ? `Par ${start} is ${length}: it is proved that no win is shorter.`
      : `This win takes ${length}. Par was not proved in time, and may be less.`;
    const par = shortest?.proved ? moves.length : undefined;
    return { kind: "win", title: `A win ${start}`, entries: moves, notes: [note], par };
  },
};

/** @param {Score} score */
function scoreOf({ cards, proved, at_most }) {
  const reached = `${count(cards, "card")} on the foundations`;
  return proved ? `The best score is ${reached}.` : `A line was found that gets ${reached}, and none gets more than ${at_most}.`;
}
