// A review belongs to the game as it was reviewed, so it stays while the user jumps about in that game and plays on.

/** @import {Session, State} from "../game/session.js" */
/** @import {Decision, Review, Study} from "../types.js" */
/** @import {Act} from "./steps.js" */
import { ask } from "../ask.js";
import { button, html, onPress, refill, the } from "../dom.js";
import { lengthOfMoves, movesIn, sharedLength } from "../game/game.js";
import { tableOf, wordsOf } from "../game/session.js";
import { atPointOf, isOnMain, left, opened, shownOf } from "../game/study.js";
import { count, percent } from "../words.js";
import { graphOf, hasChances, isBadLuck, moveCursor } from "./graph.js";
import { gistOf } from "./questions.js";
import { startWork } from "./work.js";

/**
 * Reviews the player's own entries, even those that were undone.
 * @param {Session} session
 */
export const review = (session) => startWork("Reviewing the game…", async (signal) => {
  if (!session.state) return;
  const { words, study: { game: { source, entries } } } = session.state;
  const { saved } = await tableOf(source, entries);
  const { decisions = [], unjudged } = await ask("explain", { board: saved, fair: true }, signal);
  if (unjudged) throw new Error("The review ran out of time or memory.");

  /** @type {Review["better"]} */
  const better = {};
  for (const { after, instead } of decisions.flatMap(({ mistake }) => mistake ?? [])) {
    const path = [...entries.slice(0, lengthOfMoves(entries, after)), ...instead];
    better[after] = gistOf(instead, (await wordsOf(source, path)).slice(after));
  }
  const found = { entries, decisions, words, better };
  await session.change((study) => (signal.aborted ? null : { ...left(study), review: found }), "noted");
  the("#panel").scrollTop = 0;
});

/**
 * The study at a decision. At a mistake, the better line is open.
 * @param {Study} study
 * @param {Decision} decision
 */
function atDecision(study, decision) {
  if (!study.review) return null;
  const { entries } = study.review;
  const at = lengthOfMoves(entries, (decision.mistake ?? decision).after);
  const there = atPointOf(study, entries, at);
  if (!decision.mistake || !there) return there;
  const { after, instead } = decision.mistake;
  return opened(isOnMain(there) ? there : left(there), {
    kind: "better", title: `Better than move ${after + 1}`, base: entries.slice(0, at), entries: instead,
    notes: [`You played ${study.review.words[after]}. That ${harmOf(decision)}.`],
  });
}

/** @param {Decision} decision */
function harmOf(decision) {
  if (decision.mistake?.lost_win) return "lost a won game";
  if (!hasChances(decision)) return "left the better plan";
  return `took the chance from ${percent(decision.chance)} to ${percent(decision.chance - decision.cost)}`;
}

/**
 * @param {Act} act
 * @returns {(state: State) => void}
 */
export function makeReviewPanel(act) {
  const choose = (/** @type {Decision} */ decision) => act((study) => atDecision(study, decision), "stepped");
  onPress(the("#review-close"), () => act((study) => ({ ...study, review: null }), "noted"));

  return ({ study }) => {
    const { review: shown } = study;
    const rated = shown?.decisions.every(hasChances) ? shown.decisions : null;
    the("#review").hidden = !shown;
    the("#graph").hidden = !rated;
    if (!shown) return;
    const moves = movesIn(shown.entries);
    refill(the("#graph"), [rated, moves], () => [!!rated && graphOf(rated, moves, choose)]);
    const path = shownOf(study);
    moveCursor(the("#graph"), movesIn(path.slice(0, sharedLength(path, shown.entries))) / moves);

    const mistakes = shown.decisions.filter((decision) => decision.mistake).length;
    const blame = mistakes > 0 ? `The review found ${count(mistakes, "mistake")}` : "No choice was clearly a mistake";
    the("#review-summary").textContent = `${blame}. Choose a moment to play on from there.`;
    refill(the("#review-events"), shown, () => shown.decisions.flatMap((decision) => eventsOf(shown, decision, choose)));
  };
}

/**
 * @param {Review} review
 * @param {Decision} decision
 * @param {(decision: Decision) => unknown} choose
 */
function eventsOf({ words, better }, decision, choose) {
  const { mistake } = decision;
  const item = (/** @type {string} */ kind, /** @type {string} */ text, /** @type {Decision} */ chosen) =>
    html("li", { class: kind }, button(text, () => choose(chosen)));
  const luck = hasChances(decision) && isBadLuck(decision) &&
    `from ${percent(decision.chance - decision.cost)} to ${percent(decision.chance - decision.cost + decision.luck)}`;
  return [
    !!mistake && item("mistake",
      `Move ${mistake.after + 1}: a mistake. You played ${words[mistake.after]}, which ${harmOf(decision)}. ` +
      `Better: ${better[mistake.after]}.`, decision),
    !!luck && item("luck", `Move ${decision.after + 1}: bad luck, ${luck}.`, { ...decision, mistake: null }),
  ];
}
