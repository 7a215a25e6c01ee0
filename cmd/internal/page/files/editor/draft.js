// A position that is being set up. It holds only what the user has entered, and whatever is left of the deck is unseen.

/** @import {Card, Pile, PileName, Table} from "../types.js" */
import { isColumn } from "../board/geometry.js";
import { DECK, RANKS, SUITS, UNSEEN } from "../words.js";

/**
 * @typedef {object} Draft
 * @property {Pile[]} piles As a table has them, but without the unseen cards at the bottom of the stock and the waste.
 * @property {number | null} stockSize Null if the stock has all that is left.
 * @property {number} passesUsed
 */

/** A pile, and one of its cards if that is to be changed. */
/** @typedef {{pile: PileName, depth?: number}} Spot */

export const MOST_IN_STOCK = 24;

const unseen = (/** @type {number} */ cards) => Array(cards).fill(UNSEEN);

/** @returns {Draft} with as many cards face down as a deal has */
export function freshDraft() {
  const names = ["S", "W", ...SUITS.map((suit) => `F${suit}`), ..."1234567"];
  const piles = names.map((name) => {
    const face_down = isColumn(name) ? Number(name) - 1 : 0;
    return { name, cards: unseen(face_down), face_down };
  });
  return { piles, stockSize: null, passesUsed: 0 };
}

/**
 * @param {Table} table
 * @returns {Draft}
 */
export function draftOf({ piles, passes_used }) {
  const entered = (/** @type {Pile} */ { name, cards, face_down }) => {
    const firstKnown = cards.findIndex((card) => card !== UNSEEN);
    if (isColumn(name)) return { name, cards: [...cards], face_down };
    return { name, cards: firstKnown < 0 ? [] : cards.slice(firstKnown), face_down: 0 };
  };
  return { piles: piles.map(entered), stockSize: piles[0].cards.length, passesUsed: passes_used };
}

/**
 * @param {Draft} draft
 * @param {PileName} name
 */
export const pileIn = (draft, name) => /** @type {Pile} */ (draft.piles.find((pile) => pile.name === name));

/** @param {Draft} draft */
export const cardsIn = (draft) => draft.piles.flatMap((pile) => pile.cards);

/**
 * The whole position. The cards that are left go under those of the stock, and any that it has no room for under the waste's.
 * @param {Draft} draft
 * @returns {Pile[]}
 */
export function pilesOf(draft) {
  const [stock, waste, ...others] = draft.piles;
  const left = Math.max(DECK.length - cardsIn(draft).length, 0);
  const inStock = Math.min(Math.max((draft.stockSize ?? Infinity) - stock.cards.length, 0), left);
  const under = (/** @type {Pile} */ pile, /** @type {number} */ cards) =>
    ({ ...pile, cards: [...unseen(cards), ...pile.cards] });
  return [under(stock, inStock), under(waste, left - inStock), ...others];
}

/**
 * The cards that can be picked for a spot.
 * @param {Draft} draft
 * @param {Spot} spot
 */
export function availableFor(draft, { pile, depth }) {
  const isUp = (/** @type {Card} */ card) => pileIn(draft, `F${card[1]}`).cards.includes(card);
  const isFree = (/** @type {Card} */ card) => !cardsIn(draft).includes(card);
  if (pile.startsWith("F")) return DECK.filter((card) => foundationTo(card).every((lower) => isUp(lower) || isFree(lower)));
  return DECK.filter((card) => (depth === undefined ? isFree(card) : !isUp(card)));
}

/** @param {Card} top */
const foundationTo = ([rank, suit]) => RANKS.slice(0, RANKS.indexOf(rank) + 1).map((lower) => lower + suit);

/**
 * Puts a card at a spot. A foundation takes any suit's top card, and a card that is already elsewhere changes places.
 * @param {Draft} draft
 * @param {Spot} spot
 * @param {Card} card
 */
export function put(draft, { pile, depth }, card) {
  const { cards } = pileIn(draft, pile);
  if (pile.startsWith("F")) {
    pileIn(draft, `F${card[1]}`).cards = foundationTo(card);
  } else if (depth !== undefined) {
    const other = draft.piles.find((some) => some.cards.includes(card))?.cards;
    other?.splice(other.indexOf(card), 1, cards[depth]);
    cards[depth] = card;
  } else if (pile === "S") {
    cards.unshift(card); // they are picked in drawing order
  } else {
    cards.push(card);
  }
}

/**
 * Takes out the card at a spot, or else the pile's latest. One that lies face down only becomes unseen.
 * @param {Draft} draft
 * @param {Spot} spot
 */
export function takeOut(draft, { pile, depth }) {
  const { cards, face_down } = pileIn(draft, pile);
  const at = depth ?? (pile === "S" ? 0 : cards.length - 1);
  if (at >= face_down) cards.splice(at, 1);
  else if (depth !== undefined) cards[at] = UNSEEN;
}

/**
 * @param {Pile} column
 * @param {number} cards
 */
export function setFaceDown(column, cards) {
  const more = cards - column.face_down;
  column.cards = more > 0 ? [...unseen(more), ...column.cards] : column.cards.slice(-more);
  column.face_down = cards;
}
