/** @import {BoardView} from "./view.js" */
import { wantsStillness } from "../dom.js";
import { SUITS } from "../words.js";

/**
 * Throws the cards from the foundations, kings first, and brings them back.
 * @param {BoardView} view
 */
export function celebrate(view) {
  if (wantsStillness()) return;
  const { clientWidth: width, clientHeight: height } = view.root;
  SUITS.forEach((suit, lane) => {
    const home = view.geometry.base(`F${suit}`);
    view.elementsOf(`F${suit}`).slice(1).reverse().forEach((card, rank) => {
      const x = Math.random() * (width - view.geometry.width) - home.x;
      const floor = height - home.y - view.geometry.height;
      const at = (/** @type {number} */ along, /** @type {number} */ down, /** @type {string} */ easing) =>
        ({ transform: `translate(${along * x}px, ${down * floor}px) rotate(${(along * x) / 4}deg)`, zIndex: 150, easing });
      const bounces = [at(0, 0, "ease-in"), at(0.6, 1, "ease-out"), at(0.85, 0.5, "ease-in"), at(1, 1, "ease-in-out")];
      card.animate([...bounces, at(0, 0, "ease")], { duration: 1700, delay: 250 + 110 * rank + 27 * lane });
    });
  });
}
