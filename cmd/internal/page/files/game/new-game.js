// Starts a game by its seed, finds a winnable one, or goes back to a recent one.

/** @import {Rules} from "../types.js" */
/** @import {Session} from "./session.js" */
import { ask } from "../ask.js";
import { button, html, the } from "../dom.js";
import { GameDialog } from "./dialog.js";
import { newGame } from "./game.js";
import { recent, unpacked } from "./recent.js";
import { RulesForm, USUAL_RULES } from "./rules-form.js";
import { keep, keptValue } from "./storage.js";
import { newStudy } from "./study.js";

/** @typedef {{rules: Rules, numbering: string, kind: string}} Choice */

/**
 * @param {Session} session
 * @returns {() => Promise<void>} deals as was last chosen
 */
export function offerNewGames(session) {
  const dialog = new GameDialog("#new-dialog", (study) => session.open(study));
  const form = new RulesForm(the("[data-rules]", dialog.element));

  /** @returns {Choice} */
  const lastChoice = () => /** @type {Choice | null} */ (keptValue("new")) ??
    { rules: session.state?.table.rules ?? USUAL_RULES, numbering: "solvitaire", kind: "winnable" };

  the("#new-game").addEventListener("click", () => {
    const { rules, numbering, kind } = lastChoice();
    form.rules = rules;
    for (const [name, value] of Object.entries({ numbering, kind, seed: "" })) dialog.field(name).value = value;
    const others = recent().filter(({ id }) => id !== session.state?.study.id);
    the("#recent").hidden = others.length === 0;
    the("#recent ul").replaceChildren(...others.map((other) =>
      html("li", {}, button(other.label, () => dialog.start(() => unpacked(other)), { type: "button" }))));
    dialog.show();
  });
  dialog.element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const choice = { rules: form.rules, numbering: dialog.field("numbering").value, kind: dialog.field("kind").value };
    const seed = dialog.field("seed").value.trim();
    if (await dialog.start((signal) => dealt(choice, seed, signal))) keep("new", JSON.stringify(choice));
  });
  return async () => void (await session.open(await dealt(lastChoice(), "")));
}

/**
 * @param {Choice} choice
 * @param {string} seed empty for any
 * @param {AbortSignal} [signal]
 */
async function dealt({ rules, numbering, kind }, seed, signal) {
  if (!seed) {
    seed = String(1 + Math.floor(Math.random() * 1e9)); // every numbering has these
    const difficulty = kind === "winnable" ? undefined : kind;
    if (kind !== "any") [seed] = (await ask("find", { from: seed, count: 1, numbering, rules, difficulty }, signal)).seeds;
  }
  return newStudy(newGame({ seed, numbering, rules }));
}
