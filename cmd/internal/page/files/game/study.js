// The changes of a study. Each makes a new one. Only the player's own entries, the finish and adopting change the main line,
// and what they replace is kept as a side line.

/** @import {Card, Entry, Game, Line, Move, Study} from "../types.js" */
import { isMove, lengthOfMoves, movesIn, sharedLength, startsWith } from "./game.js";

const MOST_LINES = 20;

/**
 * @param {Game} game
 * @returns {Study}
 */
export const newStudy = (game) =>
  ({ id: String(Math.random()), game, finishAt: null, lines: [], open: null, review: null, par: null });

/** @param {Line} line */
export const pathOf = (line) => [...line.base, ...line.entries];

/**
 * The entries that lead to the position on the board.
 * @param {Study} study
 */
export const shownOf = ({ game, open }) =>
  (open ? pathOf(open.line).slice(0, open.line.base.length + open.at) : game.entries.slice(0, game.at));

/** @param {Study} study */
export const isOnMain = (study) => startsWith(study.game.entries, shownOf(study));

/** @param {Line} line */
export const isPlayers = ({ kind }) => kind === "earlier" || kind === "try";

/** Advice is soon asked for again, so it is not kept once it has been left. */
export const isAdvice = (/** @type {Line} */ { kind }) => kind === "plan" || kind === "peek" || kind === "better";

/**
 * @param {Line} line
 * @param {Line} other
 */
export const isSameLine = (line, other) => line.kind === other.kind && String(pathOf(line)) === String(pathOf(other));

/** @param {Entry[]} base */
export const startOf = (base) => (movesIn(base) > 0 ? `after move ${movesIn(base)}` : "from the start");

/**
 * If there are too many lines, the solver's go first, since it can find them again.
 * @param {Study} study
 * @param {Line} line
 * @returns {Study}
 */
function keeping(study, line) {
  if (isAdvice(line) || study.lines.some((kept) => isSameLine(kept, line))) return study;
  const spare = study.lines.length < MOST_LINES ? null : (study.lines.find((kept) => !isPlayers(kept)) ?? study.lines[0]);
  return { ...study, lines: [...study.lines.filter((kept) => kept !== spare), line] };
}

/**
 * @param {Study} study
 * @param {Line} line
 * @returns {Study}
 */
const without = (study, line) => ({ ...study, lines: study.lines.filter((kept) => !isSameLine(kept, line)) });

/**
 * @param {Study} study
 * @param {Line} line
 * @returns {Study}
 */
export const opened = (study, line, at = 0) => ({ ...keeping(study, line), open: { line, at, part: 0 } });

/**
 * @param {Study} study
 * @returns {Study}
 */
export const left = (study) => ({ ...study, open: null });

/**
 * A point of the main line. A side line stays open if it goes through there.
 * @param {Study} study
 * @param {number} at
 * @returns {Study | null} null past either end
 */
export function atMain(study, at) {
  const { game, open } = study;
  if (at < 0 || at > game.entries.length) return null;
  const stays = open && at >= open.line.base.length && startsWith(pathOf(open.line), game.entries.slice(0, at));
  return { ...study, game: { ...game, at }, open: stays ? { ...open, at: at - open.line.base.length } : null };
}

/**
 * A point of the open side line.
 * @param {Study} study
 * @param {number} at
 * @returns {Study | null} null past either end
 */
export function atLine(study, at) {
  const { open } = study;
  return open && at >= 0 && at <= open.line.entries.length ? { ...study, open: { ...open, at } } : null;
}

/**
 * A point of any game from the same start: on the main line if it is there, and otherwise on a side line.
 * @param {Study} study
 * @param {Entry[]} entries
 * @param {number} at
 */
export function atPointOf(study, entries, at) {
  const shared = sharedLength(entries, study.game.entries);
  return at <= shared ? atMain(left(study), at) : opened(study, earlier(entries, shared), at - shared);
}

/**
 * @param {Entry[]} entries
 * @param {number} from
 * @returns {Line}
 */
function earlier(entries, from) {
  const base = entries.slice(0, from);
  return { kind: "earlier", title: `Your earlier line ${startOf(base)}`, base, entries: entries.slice(from) };
}

/**
 * Undo and redo. The whole finish counts as one step.
 * @param {Study} study
 * @param {1 | -1} by
 */
export function stepped(study, by) {
  const { game, open, finishAt } = study;
  if (open && !isOnMain(study)) return atLine(study, open.at + by) ?? (by < 0 ? left(study) : null);
  const at = shownOf(study).length + by;
  const isInFinish = finishAt !== null && (by < 0 ? at >= finishAt : at > finishAt && at <= game.entries.length);
  return atMain(study, isInFinish ? (by < 0 ? finishAt : game.entries.length) : at);
}

/**
 * The study in which the main line starts with these entries. If it did already, what followed can still be redone.
 * @param {Study} study
 * @param {Entry[]} entries
 * @returns {Study}
 */
function withMain(study, entries) {
  const { game, finishAt } = study;
  if (startsWith(game.entries, entries)) return study;
  const shared = sharedLength(entries, game.entries);
  const isMoreThanASlip = (finishAt ?? game.entries.length) - shared > 1;
  const kept = isMoreThanASlip ? keeping(study, earlier(game.entries, shared)) : study;
  return { ...kept, game: { ...game, entries }, finishAt: null };
}

/**
 * The player's move or card. A move within a side line stays there. A card can have shown only in the real game, so it adopts
 * the line that led to it.
 * @param {Study} study
 * @param {Entry} entry
 */
export function entered(study, entry) {
  const [{ open }, path] = [study, [...shownOf(study), entry]];
  if (!open || isOnMain(study)) return atMain(withMain(study, path), path.length);
  if (open.line.entries[open.at] === entry) return atLine(study, open.at + 1);
  if (!isMove(entry)) return atMain(withMain(study, path), path.length);

  const { kind, base, entries } = open.line;
  const goesOn = kind === "try" && open.at === entries.length;
  const line = { kind: /** @type {const} */ ("try"), title: `Your try ${startOf(base)}`, base, entries: path.slice(base.length) };
  return opened(goesOn ? without(study, open.line) : study, line, line.entries.length);
}

/**
 * Makes the open line the main one, and stays at the same point of it. Advice stays open, to be ticked off.
 * @param {Study} study
 */
export function adopted(study) {
  if (!study.open) return null;
  const { line } = study.open;
  const main = withMain(isPlayers(line) ? without(study, line) : study, pathOf(line));
  return atMain(isAdvice(line) ? main : left(main), shownOf(study).length);
}

/**
 * The study with the finish ahead.
 * @param {Study} study
 * @param {Move[]} moves
 */
export function withFinish(study, moves) {
  const shown = shownOf(study);
  return atMain({ ...withMain(left(study), [...shown, ...moves]), finishAt: shown.length }, shown.length);
}

/**
 * @param {Study} study
 * @returns {Study}
 */
export function restarted(study) {
  const { game } = study;
  const at = lengthOfMoves(game.entries, 0);
  const kept = at < game.entries.length ? keeping(study, earlier(game.entries, at)) : study;
  return { ...kept, game: { ...game, entries: game.entries.slice(0, at), at }, finishAt: null, open: null };
}

/**
 * The study in which two cards have changed places, in its moves too. What the solver said of the old cards is dropped.
 * @param {Study} study
 * @param {Card} one
 * @param {Card} other which may be unseen so far
 * @returns {Study}
 */
export function withSwapped(study, one, other) {
  const cards = RegExp(`\\b(${one}|${other})\\b`, "g");
  const swap = (/** @type {string} */ text) => text.replace(cards, (card) => (card === one ? other : one));
  const { source, entries } = study.game;
  return {
    ...study, open: null, review: null, par: null,
    game: { ...study.game, source: { ...source, board: source.board && swap(source.board) }, entries: entries.map(swap) },
    lines: study.lines.filter(isPlayers).map((line) => ({ ...line, base: line.base.map(swap), entries: line.entries.map(swap) })),
  };
}
