// The drawing of a card, 100 wide and 140 high.

/** @import {Card} from "../types.js" */
import { svg } from "../dom.js";
import { inkOf, printedRank, RANKS } from "../words.js";

/** @type {Record<string, string>} Each fits within 10 of the origin. */
const SUIT_SHAPES = {
  C: "M-2.9-1.9A4.6 4.6 0 1 1 2.9-1.9 4.6 4.6 0 1 1 1 4.4Q1.2 8.2 3.6 10H-3.6Q-1.2 8.2-1 4.4A4.6 4.6 0 1 1-2.9-1.9Z",
  D: "M0-10Q3.4-4.4 8.2 0 3.4 4.4 0 10-3.4 4.4-8.2 0-3.4-4.4 0-10Z",
  H: "M0 9.5C-3 4.5-9.5 1-9.5-4.2-9.5-10.2-1.6-11 0-5 1.6-11 9.5-10.2 9.5-4.2 9.5 1 3 4.5 0 9.5Z",
  S: "M0-10C3-5.5 9-2.5 9 2.2 9 7 3.2 8 1 4.4Q1.2 8.2 3.6 10H-3.6Q-1.2 8.2-1 4.4C-3.2 8-9 7-9 2.2-9-2.5-3-5.5 0-10Z",
};

/** For the two to the ten: the heights of the pips in each outer column, and in the middle one, from 0 to 6. */
const PIPS = [
  [[], [0, 6]], [[], [0, 3, 6]], [[0, 6], []], [[0, 6], [3]], [[0, 3, 6], []],
  [[0, 3, 6], [1.5]], [[0, 3, 6], [1.5, 4.5]], [[0, 2, 4, 6], [3]], [[0, 2, 4, 6], [1, 5]],
];

/** @type {Record<string, {hair: string, hat: string}>} */
const COURT = {
  J: { hair: "M36 68h28v18q-3 3-6 1H42q-3 2-6-1Z", hat: "M33 71q0-15 19-14l15-10q2 8-5 13 5 4 5 11Z" },
  Q: { hair: "M37 66h26q4 16 8 32H29q4-16 8-32Z", hat: "M37 70l-4-13 10 6 7-13 7 13 10-6-4 13Z" },
  K: { hair: "M36 68h28v19Q60 103 50 108 40 103 36 87Z", hat: "M35 70V51l7.5 8 7.5-11 7.5 11L65 51v19Z" },
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [role] a class
 */
export function suitSign(suit, x, y, size, role = "") {
  return svg("path", { d: SUIT_SHAPES[suit], transform: `translate(${x} ${y}) scale(${size / 20})`, class: role });
}

/** @param {Card} card */
export function faceOf(card) {
  const [rank, suit] = card;
  const squeezed = rank === "T" ? { textLength: 34, lengthAdjust: "spacingAndGlyphs" } : undefined;
  return svg("svg", { viewBox: "0 0 100 140", class: `face ${inkOf(card)}`, "aria-hidden": "true" },
    svg("text", { x: 20, y: 30, ...squeezed }, printedRank(card)),
    suitSign(suit, 81, 19, 25),
    svg("g", { class: "body" }, ...(rank in COURT ? portrait(card) : pips(card))),
    suitSign(suit, 19, 50, 23, "beside")); // for when only the left edge shows
}

/**
 * A small card has one large sign in place of its pips.
 * @param {Card} card
 */
function pips([rank, suit]) {
  if (rank === "A") return [suitSign(suit, 50, 86, 62)];
  const [outer, middle] = PIPS[RANKS.indexOf(rank) - 1];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((height) => suitSign(suit, x, 52 + height * 11.5, 20, "pip"));
  return [...column(27, outer), ...column(50, middle), ...column(73, outer), suitSign(suit, 50, 88, 62, "large")];
}

/** @param {Card} card */
function portrait([rank, suit]) {
  const { hair, hat } = COURT[rank];
  return [
    svg("rect", { x: 9, y: 40, width: 82, height: 92, rx: 5, class: "backdrop" }),
    svg("path", { d: "M17 132q0-31 33-35 33 4 33 35Z" }),
    svg("path", { d: "M33 102l-5 30m39-30 5 30", class: "braid" }),
    svg("path", { d: hair, class: "hair" }),
    svg("path", { d: "M40 69h20v13a10 11 0 0 1-20 0Z", class: "skin" }),
    svg("path", { d: "M45.5 78v1m9-1v1M47 86q3 2 6 0", class: "features" }),
    svg("path", { d: hat, class: rank === "J" ? "" : "gold" }),
    suitSign(suit, 50, 120, 16, "badge"),
  ];
}
