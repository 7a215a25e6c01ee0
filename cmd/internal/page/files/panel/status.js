// The parts of the page that follow from the state alone: its name and progress, and which tools apply.

/** @import {State} from "../game/session.js" */
import { the } from "../dom.js";
import { isMove } from "../game/game.js";
import { count } from "../words.js";

/** @param {State | null} state */
export function showStatus(state) {
  const isOpen = !!state && !state.table.wanted && !state.table.won;
  const enabled = {
    "#link": !!state,
    "#save": !!state,
    "#undo": !!state && state.game.at > 0,
    "#redo": !!state && state.game.at < state.game.entries.length,
    "#hint": isOpen,
    "#peek": isOpen && state.table.unseen.length === 0,
    "#solve": isOpen && state.table.unseen.length === 0,
    "#review-game": !!state && state.game.entries.some(isMove),
  };
  // One that is disabled outright would drop the keyboard's place.
  for (const [tool, can] of Object.entries(enabled)) the(tool).ariaDisabled = String(!can);
  if (!state) return;

  const { seed, numbering = "solvitaire" } = state.game.source;
  the("#game-name").textContent = seed ? `Seed ${seed}${numbering === "solvitaire" ? "" : ` (${numbering})`}` : "Your game";
  the("#game-progress").textContent = count(state.table.after?.length ?? 0, "move");
  the("#game-rules").textContent = state.table.rules_text;
}
