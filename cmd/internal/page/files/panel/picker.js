/** @import {Card, Table} from "../types.js" */
import { button, the } from "../dom.js";
import { inkOf, printed, RANKS, spoken, SUITS } from "../words.js";

/**
 * Makes the deck from which the user says which card has shown.
 * @param {(card: Card) => unknown} pick
 * @returns {(table: Table) => void} shows it if the table wants a card
 */
export function makePicker(pick) {
  const deck = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const buttons = deck.map((card) => {
    const rankOverSuit = printed(card).replace(/.$/, "\n$&");
    return button(rankOverSuit, () => pick(card), { class: inkOf(card), "aria-label": spoken(card) });
  });
  the("#picker-cards").append(...buttons);
  return ({ wanted, unseen }) => {
    the("#picker").hidden = !wanted;
    if (wanted) the("#picker-question").textContent = `Pick ${wanted.words}`;
    // One that is disabled outright would drop the keyboard's place.
    deck.forEach((card, i) => (buttons[i].ariaDisabled = String(!unseen.includes(card))));
  };
}
