// A game as the fragment of a link, which is also how the browser keeps it. What a release has written, every later one
// must read: docs/page.md has the format.

/** @import {Game, Source} from "../types.js" */
import { Refusal } from "../ask.js";

const VERSION = "1";
const TEXTS = /** @type {const} */ (["seed", "numbering", "board"]);

/** @param {Game} game */
export function toLink({ source, entries, at }) {
  const { rules } = source;
  const keys = new URLSearchParams({ v: VERSION, draw: String(rules.draw), passes: String(rules.passes) });
  if (rules.face_up) keys.set("face_up", "1");
  if (rules.worry_back) keys.set("worry_back", "1");
  if (source.every_card) keys.set("every_card", "1");
  for (const key of TEXTS) {
    if (source[key]) keys.set(key, source[key]);
  }
  keys.set("entries", entries.join("_").replaceAll(":", ".")); // which need no escapes
  keys.set("at", String(at)); // last, so that a link that was cut short is not taken for another game
  return keys.toString();
}

/**
 * @param {string} fragment
 * @returns {Game}
 */
export function fromLink(fragment) {
  const keys = new URLSearchParams(fragment);
  const version = keys.get("v") ?? "";
  if (version !== VERSION) {
    throw new Refusal(/^\d+$/.test(version) ? `its version is ${version}, which needs a later klondike` : "it holds no game");
  }
  const whole = (/** @type {string} */ key) => {
    if (!/^\d+$/.test(keys.get(key) ?? "")) throw new Refusal(`it is cut short or damaged, and has no number for "${key}"`);
    return Number(keys.get(key));
  };
  const isSet = (/** @type {string} */ key) => keys.get(key) === "1";

  /** @type {Source} */
  const source = {
    rules: { draw: whole("draw"), passes: whole("passes"), face_up: isSet("face_up"), worry_back: isSet("worry_back") },
  };
  if (isSet("every_card")) source.every_card = true;
  for (const key of TEXTS) source[key] = keys.get(key) ?? undefined;
  const entries = keys.get("entries")?.replaceAll(".", ":").split("_").filter(Boolean) ?? [];
  if (whole("at") > entries.length) throw new Refusal("some of its moves are missing");
  return { source, entries, at: whole("at") };
}
