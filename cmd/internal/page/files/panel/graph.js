// The chance of a win through a game. A mistake is a drop with a triangle, and bad luck is a dashed fall with a ring.

/** @import {Decision} from "../types.js" */
import { svg } from "../dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 8, 118];

/** @typedef {Decision & {chance: number, cost: number, luck: number}} Rated */

/** @type {(decision: Decision) => decision is Rated} */
export const hasChances = (decision) => decision.chance !== null;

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
  const graph = svg("svg", {
    viewBox: "0 0 320 136", class: "graph", role: "img", "aria-label": "The chance of a win, move by move",
  });
  for (const chance of [0, 0.5, 1]) {
    graph.append(
      svg("path", { d: `M${LEFT} ${y(chance)}H${RIGHT}`, class: "grid" }),
      svg("text", { x: LEFT - 4, y: y(chance) + 3, "text-anchor": "end" }, `${100 * chance}%`));
  }
  graph.append(
    svg("text", { x: LEFT, y: 132 }, "Start"),
    svg("text", { x: RIGHT, y: 132, "text-anchor": "end" }, `Move ${moves}`));

  decisions.forEach((decision, i) => {
    const [from, to] = [x(decision.after), x(decisions[i + 1]?.after ?? moves)];
    const [hoped, kept, shown] = [0, -decision.cost, decision.luck - decision.cost].map((change) => y(decision.chance + change));
    const stretch = svg("g", {},
      svg("rect", { x: from, y: TOP, width: to - from, height: BOTTOM - TOP }),
      svg("path", { d: `M${from} ${kept}L${to} ${shown}V${BOTTOM}H${from}Z`, class: "area" }),
      svg("path", { d: `M${from} ${kept}L${to} ${shown}`, class: isBadLuck(decision) ? "line luck" : "line" }),
      isBadLuck(decision) && svg("circle", { cx: to, cy: shown, r: 3.5, class: "ring luck" }),
      decision.cost > 0 && svg("path", { d: `M${from} ${hoped}V${kept}m-3.5-6h7l-3.5 6z`, class: "mistake" }));
    stretch.addEventListener("click", () => choose(decision));
    graph.append(stretch);
  });
  return graph;
}
