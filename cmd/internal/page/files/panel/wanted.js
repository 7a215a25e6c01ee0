// Asks for the card that the table wants, and shows the cards of the stock and the waste that the user has picked.

/** @import {State} from "../game/session.js" */
/** @import {Card} from "../types.js" */
import { html, refill, the } from "../dom.js";
import { Picker } from "../editor/picker.js";
import { chipLook } from "../editor/piles-view.js";
import { printed, UNSEEN } from "../words.js";

/** @param {(card: Card) => unknown} pick */
export function makeWantedPanel(pick) {
  const picker = new Picker(the("#picker"), pick);
  return {
    /** @param {KeyboardEvent} event */
    takes: (event) => !the("#picker").hidden && picker.takes(event),

    /** @param {State} state */
    show({ table: { wanted, unseen, piles: [stock] } }) {
      if (wanted && the("#picker").hidden) the("#panel").scrollTop = 0;
      the("#picker").hidden = !wanted;
      if (!wanted) return;
      picker.ask(`Pick ${wanted.words}`, unseen);
      const picked = wanted.pile === "S" ? stock.cards.filter((card) => card !== UNSEEN).reverse() : [];
      const row = the("#picked-stock");
      row.hidden = picked.length === 0;
      const chip = (/** @type {Card} */ card) => html("span", { class: chipLook(card, false) }, printed(card));
      refill(row, picked, () => ["Stock:", ...picked.map(chip)]);
      row.scrollLeft = row.scrollWidth;
    },
  };
}
