// The light says whether the game can still be won, by a player who knows where every card is.

/** @import {Table} from "../types.js" */
import { ask } from "../ask.js";
import { the } from "../dom.js";
import { keep, kept } from "../game/storage.js";

const TEXTS = {
  off: "Off",
  unseen: "Cards unseen",
  thinking: "Checking…",
  winnable: "Can be won",
  unwinnable: "Cannot be won",
  unknown: "Not known",
};

const control = /** @type {HTMLInputElement} */ (the("#light-switch"));
let asking = new AbortController();
/** @type {Table | null} */
let lit = null;

/** @param {Table | null} table */
export async function lightUp(table) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  lit = table;
  if (!control.checked || !table) return show("off");
  if (table.unseen.length > 0) return show("unseen");
  show("thinking");
  const asked = ask("solve", { board: table.saved, verdict_only: true }, signal);
  const verdict = await asked.then((answer) => answer.verdict, () => null);
  if (!signal.aborted) show(verdict ?? "unknown");
}

/** @param {keyof typeof TEXTS} state */
function show(state) {
  the("#light").dataset.state = state;
  the("#light-text").textContent = TEXTS[state];
  the("#light-text").ariaLive = state === "unwinnable" ? "polite" : "off"; // the rest is not worth a word after each move
}

control.checked = kept("light") !== "off";
control.addEventListener("change", () => {
  keep("light", control.checked ? "on" : "off");
  lightUp(lit);
});
