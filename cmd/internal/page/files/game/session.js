/** @import {Entry, Source, Study, Table} from "../types.js" */
import { ask, Refusal } from "../ask.js";
import { isMove } from "./game.js";
import { entered, pathOf, shownOf } from "./study.js";

/**
 * A study, and what the solver makes of it.
 * @typedef {object} State
 * @property {Study} study
 * @property {Table} table The position on the board.
 * @property {string[]} words For each move of the main line.
 * @property {string[]} lineWords For each move of the open side line, from the start of the game.
 */

/**
 * Why the state changed: another game was opened; the user played, or went back or forth; a line is playing itself, or has
 * made its last move; or something was noted or put away, such as an answer.
 * @typedef {"opened" | "played" | "stepped" | "playing" | "playedOut" | "noted"} Cause
 */

/** The study on the table. It changes one step at a time, and only once the solver has laid the result out. */
export class Session {
  /** @type {State | null} */
  state = null;

  /** @type {Promise<unknown>} */
  #changes = Promise.resolve();
  #waiting = 0;
  #listener;

  /**
   * @param {object} listener
   * @param {(now: State, cause: Cause, before: State | null) => void} listener.changed
   * @param {(isWaiting: boolean) => void} listener.waits
   */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Study} study */
  open(study) {
    return this.#inTurn(() => study, "opened");
  }

  /**
   * @param {(study: Study, table: Table) => Study | null} next is asked once earlier changes are over; null changes nothing
   * @param {Cause} cause
   */
  change(next, cause) {
    return this.#inTurn(() => this.state && next(this.state.study, this.state.table), cause);
  }

  /**
   * Makes a move or names a card. It is chosen only when its turn comes, so one that follows quickly on another is not lost.
   * @param {(table: Table) => Entry | undefined} choose
   */
  enter(choose) {
    return this.change((study, table) => {
      const [entry, possible] = [choose(table), table.wanted ? table.unseen : table.moves.map((offer) => offer.move)];
      return entry && possible.includes(entry) ? entered(study, entry) : null;
    }, "played");
  }

  /**
   * @param {() => Study | null} next
   * @param {Cause} cause
   * @returns {Promise<boolean>} whether anything changed
   */
  #inTurn(next, cause) {
    this.#listener.waits(++this.#waiting > 0);
    const done = this.#changes.then(async () => {
      const study = next();
      if (!study) return false;
      const before = this.state;
      this.state = await layOut(study);
      this.#listener.changed(this.state, cause, before);
      return true;
    }).finally(() => this.#listener.waits(--this.#waiting > 0));
    this.#changes = done.catch(() => {}); // the caller has the error
    return done;
  }
}

/**
 * @param {Study} study
 * @returns {Promise<State>}
 */
async function layOut(study) {
  const { game: { source, entries }, open } = study;
  const table = await tableOf(source, shownOf(study));
  return { study, table, words: await wordsOf(source, entries), lineWords: open ? await wordsOf(source, pathOf(open.line)) : [] };
}

/**
 * A move that cannot be played need not keep the others from being shown: it is refused when its turn comes.
 * @param {Source} source
 * @param {Entry[]} entries
 */
export async function wordsOf(source, entries) {
  try {
    return (await tableOf(source, entries)).history?.words ?? [];
  } catch (error) {
    if (error instanceof Refusal) return entries.filter(isMove);
    throw error;
  }
}

/** @type {Map<string, Table>} the latest few, by their requests */
const tables = new Map();
const MOST_TABLES = 8;

/**
 * @param {Source} source
 * @param {Entry[]} entries
 */
export async function tableOf(source, entries) {
  const request = { ...source, entries, history: true };
  const key = JSON.stringify(request);
  const table = tables.get(key) ?? (await ask("table", request));
  tables.delete(key);
  tables.set(key, table);
  if (tables.size > MOST_TABLES) tables.delete([...tables.keys()][0]);
  return table;
}
