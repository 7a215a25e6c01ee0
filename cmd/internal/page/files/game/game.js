// A game is only a record of what was done. The solver says what it means.

/** @import {Entry, Game, Source, Table} from "../types.js" */

/**
 * @param {Source} source
 * @param {Entry[]} entries
 * @returns {Game}
 */
export const newGame = (source, entries = []) => ({ source, entries, at: entries.length });

/** @param {Entry} entry */
export const isMove = (entry) => entry.length > 2;

/** @param {Entry[]} entries */
export const movesIn = (entries) => entries.filter(isMove).length;

/**
 * How many entries make up the first so many moves, with any cards that were picked for them.
 * @param {Entry[]} entries
 * @param {number} moves
 */
export const lengthOfMoves = (entries, moves) =>
  entries.flatMap((entry, at) => (isMove(entry) ? [at] : []))[moves] ?? entries.length;

/**
 * How many entries two lists start with alike.
 * @param {Entry[]} some
 * @param {Entry[]} others
 */
export function sharedLength(some, others) {
  const differing = some.findIndex((entry, at) => entry !== others[at]);
  return differing < 0 ? some.length : differing;
}

/**
 * @param {Entry[]} entries
 * @param {Entry[]} start
 */
export const startsWith = (entries, start) => sharedLength(start, entries) === start.length;

/**
 * Whether the game is being played elsewhere, and so has cards that must be picked as they show.
 * @param {Game} game
 * @param {Table} table
 */
export function isCoached({ source, entries }, table) {
  return !source.every_card && (table.unseen.length > 0 || !entries.every(isMove));
}

/** @param {Game} game */
export function nameOf({ source: { seed, numbering = "solvitaire" } }) {
  return seed ? `Seed ${seed}${numbering === "solvitaire" ? "" : ` (${numbering})`}` : "Your game";
}
