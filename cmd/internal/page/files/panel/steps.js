// First, back, next and last. They move along the open side line, or else along the player's game.

/** @import {Cause} from "../game/session.js" */
/** @import {Study} from "../types.js" */
import { enable, the } from "../dom.js";
import { lengthOfMoves } from "../game/game.js";
import { atLine, atMain } from "../game/study.js";

/**
 * Changes the study in its turn, and shows any error.
 * @typedef {(next: (study: Study) => Study | null, cause: Cause) => Promise<unknown>} Act
 */

/** @typedef {"first" | "back" | "next" | "last"} Step */

/**
 * Where a step leads. The first cards of a game that was picked are no moves, so its start is after them.
 * @param {Study} study
 * @param {Step} step
 */
function after(study, step) {
  const { at, entries } = study.open ? { at: study.open.at, entries: study.open.line.entries } : study.game;
  const to = { first: Math.min(at, lengthOfMoves(entries, 0)), back: at - 1, next: at + 1, last: entries.length }[step];
  return to === at ? null : (study.open ? atLine : atMain)(study, to);
}

const buttons = () => [...the("#steps").querySelectorAll("button[data-step]")];
const stepOf = (/** @type {Element} */ control) => /** @type {Step} */ (control.getAttribute("data-step"));

/** @param {Act} act */
export function listenForSteps(act) {
  // They take their turn even while they look disabled, since a move may be on its way.
  for (const control of buttons()) {
    control.addEventListener("click", () => act((study) => after(study, stepOf(control)), "stepped"));
  }
}

/**
 * There is one set of buttons, which goes with the line that they move along.
 * @param {Study} study
 */
export function showSteps(study) {
  const bar = the(study.open ? "#line-bar" : "#moves-bar");
  if (the("#steps").parentElement !== bar) bar.prepend(the("#steps"));
  the("#line-play").hidden = !study.open;
  for (const control of buttons()) enable(control, after(study, stepOf(control)));
}
