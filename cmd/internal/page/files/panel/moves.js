// The player's game as a list of moves, and the side lines that are kept beside it.

/** @import {State} from "../game/session.js" */
/** @import {Act} from "./steps.js" */
import { button, html, refill, the } from "../dom.js";
import { lengthOfMoves, movesIn } from "../game/game.js";
import { atMain, isSameLine, left, opened } from "../game/study.js";
import { count } from "../words.js";
import { showMoveList } from "./move-list.js";

/**
 * @param {Act} act
 * @returns {(state: State) => void}
 */
export function makeMovesPanel(act) {
  const fold = /** @type {HTMLDetailsElement} */ (the("#moves"));
  const list = the("#main-moves");
  fold.open = matchMedia("(min-width: 900px)").matches; // a phone needs the room for the cards
  fold.addEventListener("toggle", () => {
    list.scrollTop = (list.querySelector("[tabindex='0']")?.closest("li")?.offsetTop ?? 0) - list.clientHeight / 4;
  });

  return ({ study: { game, lines, open }, words }) => {
    const kept = lines.length > 0 ? ` and ${count(lines.length, "side line")}` : "";
    the("summary", fold).textContent = `Your moves${kept}`;
    showMoveList(list, { words, before: 0, made: movesIn(game.entries.slice(0, game.at)) },
      (made) => act((study) => atMain(left(study), lengthOfMoves(study.game.entries, made)), "stepped"));

    const isOpen = lines.map((line) => !!open && isSameLine(line, open.line));
    refill(the("#side-lines"), [lines, isOpen], () => lines.map((line, i) => html("li", {},
      button(`${line.title}: ${count(movesIn(line.entries), "move")}`, () => act((study) => opened(study, line), "noted"), {
        "data-key": `line ${i}`, "aria-current": String(isOpen[i]),
      }))));
  };
}
