// The parts of the page that follow from the state alone: its name and progress, and which tools apply.

/** @import {State} from "../game/session.js" */
import { enable, html, the } from "../dom.js";
import { isMove, movesIn, nameOf, startsWith } from "../game/game.js";
import { isOnMain, shownOf, stepped } from "../game/study.js";
import { count } from "../words.js";

/** @param {State | null} state */
export function showStatus(state) {
  const { study, table } = state ?? {};
  const isOpen = table && !table.wanted && !table.won;
  const enabled = {
    "#link": study,
    "#save": study,
    "#undo": study && stepped(study, -1),
    "#redo": study && stepped(study, 1),
    "#hint": isOpen,
    "#peek": isOpen && table.unseen.length === 0,
    "#solve": isOpen && table.unseen.length === 0,
    "#review-game": study?.game.entries.some(isMove),
    "#restart": study?.game.entries.some(isMove),
  };
  for (const [tool, can] of Object.entries(enabled)) enable(the(tool), can);
  if (!study || !table) return;

  the("#edit").hidden = !!study.game.source.seed;
  the("#finish").hidden = table.finish.length === 0 || !isOnMain(study);
  document.body.classList.toggle("aside", !isOnMain(study));
  the("#game-name").textContent = nameOf(study.game);
  the("#game-progress").textContent = count(table.after?.length ?? 0, "move") + (isOnMain(study) ? "" : ", in a side line");
  const facts = factsOf({ study, table }).filter(Boolean).map((fact) => html("span", {}, fact));
  the("#game-facts").replaceChildren(...facts.flatMap((fact) => [" · ", fact]).slice(1));
  the("#game-rules").textContent = table.rules_text;
}

/** @param {Pick<State, "study" | "table">} state */
function factsOf({ study, table: { piles: [stock], rules, passes_used, dollars } }) {
  const { par } = study;
  const parMoves = par && startsWith(shownOf(study), par.base) && movesIn(par.base);
  return [
    `Stock ${stock.cards.length}`,
    rules.passes > 0 && `Pass ${passes_used + 1} of ${rules.passes}`,
    dollars !== undefined && `Vegas ${dollars < 0 ? "−" : "+"}$${Math.abs(dollars)}`,
    typeof parMoves === "number" && `Par ${par?.moves}${parMoves > 0 ? ` after move ${parMoves}` : ""}`,
  ];
}
