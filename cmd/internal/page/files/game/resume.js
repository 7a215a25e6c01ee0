/** @import {Session} from "./session.js" */
import { showMessage } from "../panel/message.js";
import { causeOf } from "../words.js";
import { fromLink } from "./link.js";
import { kept } from "./storage.js";

/**
 * Opens the game in the address, or else the one that was kept, or else a new one.
 * @param {Session} session
 * @param {() => Promise<void>} deal
 */
export async function resume(session, deal) {
  addEventListener("hashchange", async () => showMessage(await followLink(session)));
  const faults = [await followLink(session)];
  if (!session.state) faults.push(await tryToOpen(session, kept("game"), "Your last game"));
  if (!session.state) await deal();
  if (faults.some(Boolean)) showMessage(faults.filter(Boolean).join("\n"));
}

/**
 * The link is then taken out of the address, so that a reload finds the game as it has gone on.
 * @param {Session} session
 */
async function followLink(session) {
  const { hash } = location;
  const fault = await tryToOpen(session, hash.slice(1), "That link");
  const isLatest = location.hash === hash;
  if (isLatest) history.replaceState(null, "", location.pathname + location.search);
  return fault;
}

/**
 * @param {Session} session
 * @param {string | null} link
 * @param {string} what it is called if it cannot be opened
 * @returns {Promise<string>} why it could not, or else nothing
 */
async function tryToOpen(session, link, what) {
  try {
    if (link) await session.open(fromLink(link));
    return "";
  } catch (error) {
    return `${what} cannot be opened: ${causeOf(error)}`;
  }
}
