// The two ways to take a game away: a link, and a file.

/** @import {State} from "./session.js" */
import { html } from "../dom.js";
import { showAnswer } from "../panel/answer.js";
import { toLink } from "./link.js";
import { tableOf } from "./session.js";

/** @param {State} state */
export async function showLink({ study: { game } }) {
  const url = new URL(`#${toLink({ ...game, entries: game.entries.slice(0, game.at) })}`, location.href).href;
  const copied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  const field = html("input", { value: url, readonly: "", "aria-label": "Link to this game" });
  showAnswer("A link to this game", "It holds the deal and your moves", field,
    html("p", {}, copied ? "It has been copied." : "Copy it from here."));
  field.select();
}

/** @param {State} state */
export async function saveFile({ study: { game } }) {
  const { saved } = await tableOf(game.source, game.entries.slice(0, game.at)); // and not a side line's
  const href = URL.createObjectURL(new Blob([saved], { type: "text/plain" }));
  html("a", { href, download: `klondike-${game.source.seed ?? "game"}.txt` }).click();
  URL.revokeObjectURL(href);
}
