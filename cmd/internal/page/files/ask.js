/** @import {Answers} from "./types.js" */
import { solver } from "./backend.js";

/** The solver has said no, and would say so again. Any other error may pass. */
export class Refusal extends Error {}

/**
 * Asks the solver. Once the signal is aborted this only throws, so an answer that is no longer wanted is never seen.
 * @template {keyof Answers} Command
 * @param {Command} command
 * @param {object} keys
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Command] & {notes?: string[]}>}
 */
export async function ask(command, keys, signal) {
  const answer = await solver.ask({ command, ...keys }, { signal });
  signal?.throwIfAborted();
  if ("error" in answer) throw new Refusal(inPlayersWords(String(answer.error)));
  return /** @type {Answers[Command]} */ (answer);
}

/** @type {[RegExp, string][]} The solver's messages are written for the command line and the API. */
const REWORDINGS = [
  [/^Note: /, ""],
  [/^(board|piles) marks/, "it marks"],
  [/^(board|piles|entry \d+): /, ""],
  [/^after: /, "in the moves already played, "],
  [/give --passes to limit them|for those, give just .*/, "choose them under Other rules"],
  [/The flags are .*/, "Choose them under Other rules"],
  [/: for KSolve's n cards.*|, and only batch --deals takes more than one/, ""],
  [/stopped by --[a-z-]+/, "the search ran out of time or memory"],
  [/--([a-z][a-z-]*)/g, "$1"],
];

/** @param {string} message */
export const inPlayersWords = (message) => REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), message);
