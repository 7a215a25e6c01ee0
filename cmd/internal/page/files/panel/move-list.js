import { button, html, refill } from "../dom.js";
import { capitalised } from "../words.js";

/**
 * Shows moves in words, each a button that goes to the position after it. Those that have been made are ticked, and the
 * next is kept in view.
 * @param {HTMLElement} list
 * @param {{words: string[], before: number, made: number}} moves before is how many the game had made when these began
 * @param {(made: number) => unknown} goTo
 */
export function showMoveList(list, { words, before, made }, goTo) {
  refill(list, [words, before], () => words.map((sentence, i) => {
    const label = html("span", {}, html("b", {}, String(before + i + 1)), capitalised(sentence));
    return html("li", {}, button(label, () => goTo(i + 1), { "data-key": list.id }));
  }));
  const rows = [...list.querySelectorAll("button")];
  const current = rows[Math.max(made - 1, 0)];
  rows.forEach((row, i) => {
    row.classList.toggle("made", i < made);
    row.setAttribute("aria-current", String(i === made - 1));
    row.tabIndex = row === current ? 0 : -1; // one stop for the whole list
  });
  list.hidden = rows.length === 0;
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 4;
}
