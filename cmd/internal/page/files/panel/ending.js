// How the player's own game has ended, and what can be done next.

/** @import {Session, State} from "../game/session.js" */
import { ask } from "../ask.js";
import { button, html, refill, the } from "../dom.js";
import { lengthOfMoves, movesIn } from "../game/game.js";
import { isOnMain } from "../game/study.js";
import { count } from "../words.js";
import { PAR_TIMEOUT, withParFrom } from "./questions.js";

/** @param {State} state */
export function showEnding(state) {
  const ending = endingOf(state);
  const offer = (/** @type {string} */ label, /** @type {string} */ tool, look = "") =>
    the(tool).getAttribute("aria-disabled") !== "true" &&
    button(label, () => the(tool).click(), { class: look, "data-key": tool });
  the("#ending").hidden = !ending;
  refill(the("#ending"), ending, () => (ending ? [
    !!ending.title && html("h2", {}, ending.title),
    !!ending.text && html("p", {}, ending.text),
    html("div", { class: "buttons" },
      offer("New game", "#new-game", "primary"), offer("Review it", "#review-game"), offer("Start it again", "#restart")),
  ] : []));
}

/** @param {State} state */
function endingOf({ study, table }) {
  if (!isOnMain(study) || table.wanted) return null;
  const moves = table.after?.length ?? 0;
  if (table.won) return { title: "Won!", text: `In ${count(moves, "move")}. ${againstPar(moves, study.par)}`, moves };
  if (table.moves.length === 0) return { title: "No move is left", text: "Undo goes back a move.", moves };
  const line = study.open?.line;
  const isLost = line && (line.kind === "loss" || line.parts || (line.kind === "plan" && line.entries.length === 0));
  return isLost ? { title: "", text: "", moves } : null; // which the line says
}

/**
 * @param {number} moves
 * @param {State["study"]["par"]} par
 */
function againstPar(moves, par) {
  if (!par || movesIn(par.base) > 0) return "";
  return moves === par.moves ? "That is par: no win is shorter." : `Par is ${par.moves}, so that is ${moves - par.moves} over.`;
}

/**
 * Finds the par of a game that has been won, without a word if it cannot.
 * @param {Session} session
 * @param {State} state
 */
export async function findPar(session, { study: { id, game, par }, table }) {
  if (par && movesIn(par.base) === 0) return;
  const win = await ask("solve", { board: table.start, shortest: true, timeout: PAR_TIMEOUT }).catch(() => null);
  if (!win?.shortest?.proved) return;
  const base = game.entries.slice(0, lengthOfMoves(game.entries, 0));
  const isSameDeal = (/** @type {State["study"]} */ study) => study.id === id && study.game.source === game.source;
  await session.change((study) => (isSameDeal(study) ? withParFrom(study, base, win.moves.length) : null), "noted")
    .catch(() => {});
}
