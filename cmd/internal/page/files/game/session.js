/** @import {Card, Game, Move, Table} from "../types.js" */
import { ask } from "../ask.js";
import { entered, stepped } from "./game.js";

/** @typedef {{game: Game, table: Table}} State */

/**
 * Why the state changed: another game was opened, the user played or went back or forth, or a line is playing itself, or
 * has made its last move.
 * @typedef {"opened" | "played" | "stepped" | "performing" | "performed"} Cause
 */

/** The game on the table. It changes one step at a time, and only once the solver has laid the result out. */
export class Session {
  /** @type {State | null} */
  state = null;

  /** @type {Promise<unknown>} */
  #changes = Promise.resolve();
  #onChange;

  /** @param {(now: State, cause: Cause, before: State | null) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Game} game */
  open(game) {
    return this.#inTurn(() => game, "opened");
  }

  /**
   * @param {(state: State) => Game | null} next is asked once earlier changes are over; null changes nothing
   * @param {Cause} cause
   */
  change(next, cause) {
    return this.#inTurn(() => this.state && next(this.state), cause);
  }

  /**
   * Makes a move or names a card, unless a quicker click has made that impossible.
   * @param {Move | Card} entry
   */
  enter(entry) {
    return this.change(({ game, table }) => {
      const possible = table.wanted ? table.unseen : table.moves.map((offer) => offer.move);
      return possible.includes(entry) ? entered(game, entry) : null;
    }, "played");
  }

  /** @param {number} by */
  step(by) {
    return this.change(({ game }) => stepped(game, by), "stepped");
  }

  /**
   * @param {() => Game | null} next
   * @param {Cause} cause
   */
  #inTurn(next, cause) {
    const done = this.#changes.then(async () => {
      const game = next();
      if (!game) return;
      const before = this.state;
      this.state = { game, table: await tableOf(game) };
      this.#onChange(this.state, cause, before);
    });
    this.#changes = done.catch(() => {}); // the caller has the error
    return done;
  }
}

/**
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export const tableOf = (game, signal) => ask("table", { ...game.source, entries: game.entries.slice(0, game.at) }, signal);
