// Starts a game by its seed, or finds a winnable one.

/** @import {Opener} from "./dialog.js" */
import { ask } from "../ask.js";
import { the } from "../dom.js";
import { GameDialog } from "./dialog.js";
import { newGame } from "./game.js";
import { fromLink } from "./link.js";
import { kept } from "./storage.js";

/**
 * @param {Opener} open
 * @returns {() => Promise<void>} deals as the dialog stands
 */
export function offerNewGames(open) {
  const dialog = new GameDialog("#new-dialog", open);
  const deal = () => dialog.start(async (signal) => {
    const { rules } = dialog;
    const [numbering, kind] = [dialog.field("numbering").value, dialog.field("kind").value];
    let seed = dialog.field("seed").value.trim();
    if (!seed) {
      seed = String(1 + Math.floor(Math.random() * 1e9)); // every numbering has these
      const difficulty = kind === "winnable" ? undefined : kind;
      if (kind !== "any") [seed] = (await ask("find", { from: seed, count: 1, numbering, rules, difficulty }, signal)).seeds;
    }
    return newGame({ seed, numbering, rules });
  });

  the("#new-game").addEventListener("click", () => {
    the("#earlier-game").hidden = !kept("earlier");
    dialog.field("seed").value = "";
    dialog.show();
  });
  the("#earlier-game").addEventListener("click", () => dialog.start(() => fromLink(kept("earlier") ?? "")));
  dialog.form.addEventListener("submit", (event) => {
    event.preventDefault();
    deal();
  });
  return deal;
}
