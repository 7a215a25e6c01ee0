// The chance of a win through a game. A mistake is a drop with a triangle, and bad luck is a dashed fall with a ring.

/** @import {Decision} from "../types.js" */
import { svg } from "../dom.js";

const [WIDTH, HEIGHT] = [320, 84];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 7, 68];
const FINGER = 22; // pixels from a mistake within which a tap means it

/** @typedef {Decision & {chance: number, cost: number, luck: number}} Rated */

/**
 * @param {Decision} decision
 * @returns {decision is Rated}
 */
export function hasChances(decision) {
  return decision.chance !== null;
}

/** Less than this is the usual to and fro of the cards. */
export const isBadLuck = (/** @type {Rated} */ { luck }) => luck <= -0.08;

/**
 * @param {Rated[]} decisions
 * @param {number} moves in the whole game
 * @param {(decision: Decision) => unknown} choose
 */
export function graphOf(decisions, moves, choose) {
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / moves;
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const graph = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The chance of a win, move by move" });
  for (const chance of [0, 0.5, 1]) {
    graph.append(
      svg("path", { d: `M${LEFT} ${y(chance)}H${RIGHT}`, class: "grid" }),
      svg("text", { x: LEFT - 4, y: y(chance) + 3, "text-anchor": "end" }, `${100 * chance}%`));
  }
  graph.append(
    svg("text", { x: LEFT, y: HEIGHT - 3 }, "Start"),
    svg("text", { x: RIGHT, y: HEIGHT - 3, "text-anchor": "end" }, `Move ${moves}`));

  decisions.forEach((decision, i) => {
    const [from, fall, to] = [decision.after, (decision.mistake ?? decision).after, decisions[i + 1]?.after ?? moves].map(x);
    const [hoped, kept, shown] = [0, -decision.cost, decision.luck - decision.cost].map((change) => y(decision.chance + change));
    graph.append(svg("g", {},
      svg("path", { d: `M${from} ${hoped}H${fall}V${kept}L${to} ${shown}V${BOTTOM}H${from}Z`, class: "area" }),
      svg("path", { d: `M${from} ${hoped}H${fall}`, class: "line" }),
      svg("path", { d: `M${fall} ${kept}L${to} ${shown}`, class: isBadLuck(decision) ? "line luck" : "line" }),
      isBadLuck(decision) && svg("circle", { cx: to, cy: shown, r: 3.5, class: "ring luck" }),
      !!decision.mistake && svg("path", { d: `M${fall} ${hoped}V${kept}m-3.5-6h7l-3.5 6z`, class: "mistake" })));
  });
  graph.append(svg("path", { d: `M${LEFT} 0V${BOTTOM + 3}`, class: "cursor" }));

  // A stretch may be two pixels wide, so the whole graph is the target, and a mistake draws the taps that come near it.
  graph.addEventListener("click", (event) => {
    const box = graph.getBoundingClientRect();
    const distance = (/** @type {Decision} */ decision) =>
      Math.abs(box.left + (x((decision.mistake ?? decision).after) * box.width) / WIDTH - event.clientX);
    const nearest = [...decisions].sort((a, b) => distance(a) - distance(b));
    choose(nearest.find((decision) => decision.mistake && distance(decision) < FINGER) ?? nearest[0]);
  });
  return graph;
}

/**
 * @param {Element} holder of a graph, if there is one
 * @param {number} part of the game that has been played
 */
export function moveCursor(holder, part) {
  holder.querySelector(".cursor")?.setAttribute("transform", `translate(${(RIGHT - LEFT) * part})`);
}
