/** @import {Session, State} from "../game/session.js" */
/** @import {Stage} from "./questions.js" */
import { the } from "../dom.js";
import { saveFile, showLink } from "../game/export.js";
import { showError } from "./message.js";
import { showPeek, showPlan, solve } from "./questions.js";
import { review } from "./review.js";

/**
 * Gives each tool's button its work, and some of them a key.
 * @param {Session} session
 * @param {Stage} stage
 */
export function listenForTools(session, stage) {
  /** @type {Record<string, (state: State) => unknown>} */
  const tools = {
    "#hint": ({ table }) => showPlan(table, stage),
    "#peek": ({ table }) => showPeek(table, stage),
    "#solve": ({ table }) => solve(table, stage, true),
    "#review-game": ({ game }) => review(game, async (moment, wasMistake) => {
      await session.change(() => moment, "stepped").catch(showError);
      if (wasMistake && session.state?.game === moment) showPlan(session.state.table, stage);
    }),
    "#link": showLink,
    "#save": saveFile,
  };
  for (const [tool, use] of Object.entries(tools)) {
    the(tool).addEventListener("click", () => session.state && the(tool).ariaDisabled !== "true" && use(session.state));
  }
  // These take their turn even while they look disabled, since a move may be on its way.
  the("#undo").addEventListener("click", () => session.step(-1).catch(showError));
  the("#redo").addEventListener("click", () => session.step(1).catch(showError));

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.altKey || document.querySelector("dialog[open]") || (isCommand && key !== "z" && key !== "y")) return;
    const tool = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo", h: "#hint", d: "[data-pile=S] .base" }[key];
    if (!tool) return;
    event.preventDefault();
    the(tool)?.click();
  });
}
