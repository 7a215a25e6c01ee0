/** @import {Answers} from "./types.js" */
import { solver } from "./backend.js";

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
  if ("error" in answer) throw new Error(String(answer.error));
  return /** @type {Answers[Command]} */ (answer);
}
