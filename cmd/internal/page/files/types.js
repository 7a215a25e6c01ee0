// The shapes that the parts of the page have in common. The API's are written once, in the npm package's types.

/** @import * as API from "../../../klondike-wasm/package/index.js" */

/** @typedef {API.Card} Card */
/** @typedef {API.Move} Move */
/** @typedef {API.PileName} PileName */
/** @typedef {API.Pile} Pile */
/** @typedef {API.Rules} Rules */
/** @typedef {API.Knot} Knot */
/** @typedef {API.Score} Score */
/** @typedef {API.Answers} Answers */
/** @typedef {Answers["table"]} Table */
/** @typedef {Table["moves"][number]} Offer */
/** @typedef {NonNullable<Answers["explain"]["decisions"]>[number]} Decision */

/** @typedef {Move | Card} Entry A move, or a card that was picked. */

/**
 * What a game starts from: a seed, a board, or else a deal whose cards are picked one by one.
 * @typedef {{rules: Rules, seed?: string, numbering?: string, board?: string, every_card?: boolean}} Source
 */

/**
 * The player's own game, which is the main line.
 * @typedef {object} Game
 * @property {Source} source
 * @property {Entry[]} entries
 * @property {number} at How many of them are in force. The rest can be redone.
 */

/**
 * A side line: the solver's, or one that the player has left or only tried.
 * @typedef {object} Line
 * @property {"win" | "loss" | "peek" | "plan" | "better" | "earlier" | "try"} kind
 * @property {string} title
 * @property {Entry[]} base The entries that lead to it.
 * @property {Entry[]} entries
 * @property {string[]} [notes] What there is to say of it.
 * @property {number | null} [chance] Of a win, after a plan.
 * @property {Knot["parts"]} [parts] The argument, if the game is lost.
 * @property {{label: string, entries: Move[]}[]} [options] A hint's plans, this one among them.
 */

/**
 * @typedef {object} Review
 * @property {Entry[]} entries The game as it was when it was reviewed.
 * @property {Decision[]} decisions
 * @property {string[]} words For each of its moves.
 * @property {Record<number, string>} better By a mistake's place among the moves: the move to play instead, in words.
 */

/**
 * A game with all that has been found out about it. It is the page's one state, and is kept through a reload.
 * @typedef {object} Study
 * @property {string} id Tells it from the other recent games.
 * @property {Game} game
 * @property {number | null} finishAt Where the entries of the automatic finish begin.
 * @property {Line[]} lines
 * @property {{line: Line, at: number, part: number} | null} open The side line that the board follows.
 * @property {Review | null} review
 * @property {{base: Entry[], moves: number} | null} par
 */

/**
 * What is pointed out on the board.
 * @typedef {{move?: Move, knot?: Card[]}} Marks
 */

export {};
