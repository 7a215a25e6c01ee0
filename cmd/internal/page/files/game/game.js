// A game is only a record of what was done. The solver says what it means.

/** @import {Card, Game, Move, Source, Table} from "../types.js" */

/**
 * @param {Source} source
 * @param {Move[]} entries
 * @returns {Game}
 */
export const newGame = (source, entries = []) => ({ source, entries, at: entries.length });

/**
 * The game with entries to redo, in place of any that it had.
 * @param {Game} game
 * @param {(Move | Card)[]} line
 * @returns {Game}
 */
export const withLineAhead = (game, line) => ({ ...game, entries: [...game.entries.slice(0, game.at), ...line] });

/**
 * The game one entry on. If that is the entry which was undone, the rest can still be redone.
 * @param {Game} game
 * @param {Move | Card} entry
 * @returns {Game}
 */
export function entered(game, entry) {
  return { ...(game.entries[game.at] === entry ? game : withLineAhead(game, [entry])), at: game.at + 1 };
}

/**
 * @param {Game} game
 * @param {number} by
 * @returns {Game | null} null past either end
 */
export function stepped(game, by) {
  const at = game.at + by;
  return at < 0 || at > game.entries.length ? null : { ...game, at };
}

/**
 * The game after so many moves, and after any cards that were picked for them.
 * @param {Game} game
 * @param {number} moves
 * @returns {Game}
 */
export function afterMoves(game, moves) {
  const starts = game.entries.flatMap((entry, at) => (isMove(entry) ? [at] : []));
  return { ...game, at: starts[moves] ?? game.entries.length };
}

/** @param {Move | Card} entry */
export const isMove = (entry) => entry.length > 2;

/**
 * Whether the game is being played elsewhere, and so has cards that must be picked as they show.
 * @param {Game} game
 * @param {Table} table
 */
export function isCoached({ source, entries }, table) {
  return !source.every_card && (table.unseen.length > 0 || !entries.every(isMove));
}
