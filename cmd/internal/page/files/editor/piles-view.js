// A draft as a small table, on which each pile and each known card is a button.

/** @import {Card, Pile} from "../types.js" */
/** @import {Draft, Spot} from "./draft.js" */
import { isColumn } from "../board/geometry.js";
import { button, html } from "../dom.js";
import { capitalised, inkOf, placeOf, printed, spoken, UNSEEN } from "../words.js";

/**
 * @param {Draft} draft
 * @param {Spot | null} chosen
 * @param {(spot: Spot) => void} choose
 * @param {boolean} isFixed only its cards can be chosen, and not its piles
 */
export function pilesView(draft, chosen, choose, isFixed) {
  /**
   * @param {string} label
   * @param {Spot} spot
   * @param {Record<string, string>} attributes
   */
  const choice = (label, spot, attributes) => button(label, () => choose(spot), {
    type: "button", "data-key": `${spot.pile}:${spot.depth}`, ...attributes,
    "aria-pressed": String(chosen?.pile === spot.pile && chosen.depth === spot.depth),
  });

  /**
   * @param {string} label
   * @param {string} pile
   */
  const heading = (label, pile, name = capitalised(placeOf(pile))) =>
    (isFixed ? html("span", { class: "pile-name" }, label) : choice(label, { pile }, { class: "pile-name", "aria-label": name }));

  /** @param {Pile} pile */
  const chips = ({ name, cards, face_down }) => cards.map((card, depth) => {
    const [spot, isDown] = [{ pile: name, depth }, depth < face_down];
    if (card === UNSEEN && (isDown || isFixed)) return html("i", { class: "back" });
    const label = `${card === UNSEEN ? "Unseen card" : spoken(card)} in ${placeOf(name)}`;
    return choice(card === UNSEEN ? "?" : printed(card), spot, { class: chipLook(card, isDown), "aria-label": label });
  });

  const [stock, waste, ...others] = draft.piles;
  const columns = others.filter(({ name }) => isColumn(name));
  const tops = others.filter(({ name }) => !isColumn(name)).flatMap(({ cards }) => cards.slice(-1));
  const topChip = (/** @type {Card} */ card) => (isFixed
    ? html("span", { class: chipLook(card, false) }, printed(card))
    : choice(printed(card), { pile: `F${card[1]}` }, { class: chipLook(card, false), "aria-label": `${spoken(card)}, up` }));
  return [
    html("div", { class: "rows" },
      html("div", {}, heading("Foundations", "FC", "Foundations"), ...tops.map(topChip)),
      html("div", {}, heading("Waste", "W"), ...chips(waste)),
      html("div", {}, heading("Stock", "S"), ...chips(stock).reverse())),
    html("div", { class: "columns" },
      ...columns.map((pile) => html("div", {}, heading(pile.name, pile.name), ...chips(pile)))),
  ];
}

/**
 * @param {Card} card
 * @param {boolean} isDown
 */
export const chipLook = (card, isDown) => `chip ${inkOf(card)}${isDown ? " down" : ""}`;
