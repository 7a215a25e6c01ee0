/** @import {Card, PileName} from "./types.js" */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const UNSEEN = "??";

/** @type {Record<string, string>} */
const NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king", C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {Card} card */
export const spoken = ([rank, suit]) => `${NAMES[rank] ?? rank} of ${NAMES[suit]}`;

/** @param {Card} card */
export const printedRank = ([rank]) => rank.replace("T", "10");

/** @param {Card} card */
export const printed = (card) => printedRank(card) + "♣♦♥♠"[SUITS.indexOf(card[1])];

/** @param {Card} card */
export const inkOf = (card) => ("DH".includes(card[1]) ? "red" : "black");

/** @param {string} sentence which may have cards such as TH in it */
export const withSuitSigns = (sentence) => sentence.replace(/\b[A2-9TJQK][CDHS]\b/g, printed);

/** @param {PileName} pile */
export function placeOf(pile) {
  if (pile.startsWith("F")) return `foundation of ${NAMES[pile[1]]}`;
  return { S: "stock", W: "waste" }[pile] ?? `column ${pile}`;
}

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {number} chance */
export const percent = (chance) => `${Math.abs(Math.round(100 * chance))}%`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
