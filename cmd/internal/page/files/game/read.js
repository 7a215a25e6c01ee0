// Has the solver read a game of the user's own, and shows what it remarked on once that game is on the table.

/** @import {Study} from "../types.js" */
/** @import {Session} from "./session.js" */
import { ask, inPlayersWords } from "../ask.js";
import { showMessage } from "../panel/message.js";
import { newGame } from "./game.js";
import { newStudy } from "./study.js";

/** @type {WeakMap<Study, string[]>} */
const notesOn = new WeakMap();

/**
 * @param {object} keys of a request that names a game
 * @param {AbortSignal} signal
 */
export async function read(keys, signal) {
  const { history, rules, notes = [] } = await ask("table", { ...keys, history: true }, signal);
  const study = newStudy(newGame({ board: history?.board, rules }, history?.entries));
  notesOn.set(study, notes.map(inPlayersWords));
  return study;
}

/**
 * @param {Session} session
 * @param {Study} study
 */
export async function openWithNotes(session, study) {
  await session.open(study);
  showMessage(notesOn.get(study)?.join("\n") ?? "");
}
