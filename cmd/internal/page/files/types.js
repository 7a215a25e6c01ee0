// The shapes that the parts of the page have in common. The API's are written once, in the npm package's types.

/** @import * as API from "../../../klondike-wasm/package/index.js" */

/** @typedef {API.Card} Card */
/** @typedef {API.Move} Move */
/** @typedef {API.PileName} PileName */
/** @typedef {API.Rules} Rules */
/** @typedef {API.Knot} Knot */
/** @typedef {API.Score} Score */
/** @typedef {API.Answers} Answers */
/** @typedef {Answers["table"]} Table */
/** @typedef {Table["piles"][number]} Pile */
/** @typedef {Table["moves"][number]} Offer */
/** @typedef {NonNullable<Answers["explain"]["decisions"]>[number]} Decision */

/**
 * What a game starts from: a seed, a board, or else a deal whose cards are picked one by one.
 * @typedef {{rules: Rules, seed?: string, numbering?: string, board?: string, every_card?: boolean}} Source
 */

/**
 * @typedef {object} Game
 * @property {Source} source
 * @property {(Move | Card)[]} entries The moves, and the cards that were picked.
 * @property {number} at How many of them are in force. The rest can be redone.
 */

/**
 * What is pointed out on the board.
 * @typedef {{move?: Move, knot?: Card[]}} Marks
 */

export {};
