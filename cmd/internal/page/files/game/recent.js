// The study on the table and the recent ones, as the browser keeps them. What a release has kept, every later one must read:
// docs/page.md has the format.

/** @import {Study} from "../types.js" */
/** @import {State} from "./session.js" */
import { count } from "../words.js";
import { movesIn, nameOf } from "./game.js";
import { fromLink, toLink } from "./link.js";
import { keep, kept, keptValue } from "./storage.js";
import { newStudy } from "./study.js";

/** @typedef {{link: string, label: string, isUntouched?: boolean} & Partial<Omit<Study, "game">>} Kept */

const MOST_RECENT = 10;

/**
 * A game may have been kept as a link alone.
 * @param {Kept} study
 * @returns {Study}
 */
export function unpacked({ link, id, finishAt = null, lines = [], open = null, review = null, par = null }) {
  const fresh = newStudy(fromLink(link));
  return { ...fresh, id: id ?? fresh.id, finishAt, lines, open, review, par };
}

/** The one that was on the table. */
export function latest() {
  const [link, study] = [kept("game"), /** @type {Kept | null} */ (keptValue("study"))];
  return link ? unpacked(study?.link === link ? study : { link, label: "" }) : null;
}

/** @returns {Kept[]} from the latest */
export function recent() {
  const links = [kept("game"), kept("earlier")].filter((link) => link !== null);
  return /** @type {Kept[] | null} */ (keptValue("recent")) ?? links.map((link) => ({ link, label: "An earlier game" }));
}

/**
 * @param {State} state
 * @returns {boolean} false if the browser will not keep it
 */
export function remember({ study: { game, ...rest }, table }) {
  const link = toLink(game);
  const label = `${nameOf(game)}, ${count(movesIn(game.entries), "move")}: ${table.rules_text}`;
  const isUntouched = !game.source.board && game.entries.length + rest.lines.length === 0;
  const study = { ...rest, link, label, isUntouched };

  // A game that was dealt and never played makes room first.
  const others = recent().filter((other) => other.id !== study.id && (other.link !== link || other.lines?.length));
  const spare = others.length < MOST_RECENT ? null : (others.findLast((other) => other.isUntouched) ?? others.at(-1));
  const all = [study, ...others.filter((other) => other !== spare)];
  return keep("recent", JSON.stringify(all)) && keep("game", link) && keep("study", JSON.stringify(study));
}
