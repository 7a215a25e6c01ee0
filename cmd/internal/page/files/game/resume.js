/** @import {Study} from "../types.js" */
/** @import {Session} from "./session.js" */
import { Refusal } from "../ask.js";
import { showMessage } from "../panel/message.js";
import { causeOf } from "../words.js";
import { fromLink } from "./link.js";
import { latest } from "./recent.js";
import { left, newStudy } from "./study.js";

/**
 * Opens the game in the address, or else the one that was kept, or else a new one. If the solver cannot be reached, it takes
 * none of them for lost, and offers to try again.
 * @param {Session} session
 * @param {() => Promise<void>} deal
 */
export async function resume(session, deal) {
  try {
    const faults = [await followLink(session)];
    if (!session.state) faults.push(await tryToOpen(session, latest, "Your last game"));
    if (!session.state) await deal();
    if (faults.some(Boolean)) showMessage(faults.filter(Boolean).join("\n"));
  } catch (error) {
    showMessage(causeOf(error), () => resume(session, deal));
  }
}

/**
 * The link is then taken out of the address, so that a reload finds the game as it has gone on.
 * @param {Session} session
 */
async function followLink(session) {
  const { hash } = location;
  const fault = await tryToOpen(session, () => (hash.slice(1) ? newStudy(fromLink(hash.slice(1))) : null), "That link");
  const isLatest = location.hash === hash;
  if (isLatest) history.replaceState(null, "", location.pathname + location.search);
  return fault;
}

/**
 * @param {Session} session
 * @param {() => Study | null} read
 * @param {string} what it is called if it cannot be opened
 * @returns {Promise<string>} why it never could be, or else nothing
 */
async function tryToOpen(session, read, what) {
  try {
    const study = read();
    if (study) await session.open(study).catch((error) => (study.open ? session.open(left(study)) : Promise.reject(error)));
    return "";
  } catch (error) {
    if (error instanceof Refusal) return `${what} cannot be opened: ${causeOf(error)}`;
    throw error;
  }
}
