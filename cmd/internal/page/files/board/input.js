// Turns taps and keys into one of the moves on offer.

/** @import {Move, Offer, PileName} from "../types.js" */
/** @import {BoardView} from "./view.js" */
import { wantsStillness } from "../dom.js";
import { isColumn, laneOf } from "./geometry.js";

/**
 * Plays a move once those before it have been shown. It is chosen only then, from the table as it has become.
 * @typedef {(choose: () => Move | undefined) => unknown} Play
 */

/** @param {HTMLElement} element */
export const pileOf = (element) => /** @type {PileName} */ (element.parentElement?.dataset.pile);

/** @param {Event} event */
export const pressedIn = (event) => /** @type {Element} */ (event.target).closest("button");

/**
 * @param {BoardView} view
 * @param {string | undefined} card
 */
export const offersFor = (view, card) => view.table?.moves.filter((offer) => offer.card === card) ?? [];

/**
 * Takes up the card of these offers, and shows where it can go. With none, it puts the card down.
 * @param {BoardView} view
 * @param {Offer[]} offers
 */
export function hold(view, offers) {
  view.hand = offers[0]?.card ? { card: offers[0].card, targets: offers.map((offer) => offer.to) } : null;
  view.draw();
}

/**
 * @param {BoardView} view
 * @param {Play} play
 */
export function listenForPresses(view, play) {
  view.root.addEventListener("click", (event) => {
    const pressed = pressedIn(event);
    const pile = pressed && pileOf(pressed);
    play(() => {
      const chosen = offersFor(view, view.hand?.card).find((offer) => offer.to === pile);
      const wasHeld = pressed?.dataset.card === view.hand?.card;
      if (view.hand) hold(view, []);
      if (chosen) view.root.querySelector(`[data-card="${chosen.card}"]`)?.closest("button")?.focus({ preventScroll: true });
      if (chosen || pile === "S") return chosen?.move ?? "draw";
      const isStillThere = pressed?.dataset.card && pileOf(pressed) === pile;
      return isStillThere && !wasHeld ? press(pressed, event.detail === 0) : undefined;
    });
  });

  view.root.addEventListener("keydown", (event) => {
    const focused = pressedIn(event);
    if (event.key === "Escape") hold(view, []);
    if (!focused || !event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    neighbour(view, focused, event.key)?.focus();
  });

  /**
   * A tap sends a card up if it can, since dragging is there for any other place. A key has only this way to choose.
   * @param {HTMLElement} element
   * @param {boolean} byKey
   * @returns {Move | undefined}
   */
  function press(element, byKey) {
    const offers = offersFor(view, element.dataset.card);
    const up = offers.find((offer) => !isColumn(offer.to));
    if (offers.length === 0) {
      if (!wantsStillness()) element.animate({ rotate: ["0deg", "-3deg", "3deg", "0deg"] }, 220);
    } else if (offers.length === 1 || (up && !byKey)) {
      return (up ?? offers[0]).move;
    } else {
      hold(view, offers);
      view.topOf((up ?? offers[0]).to).focus({ preventScroll: true });
    }
    return undefined;
  }
}

/**
 * Where the keyboard comes onto the board: at a card that can move, or else at the stock.
 * @param {BoardView} view
 */
export const entranceOf = (view) => view.root.querySelector(".card[tabindex='0']")?.closest("button") ?? view.topOf("S");

/**
 * Where an arrow leads. With a card in the hand, that is the next pile that would take it.
 * @param {BoardView} view
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(view, from, key) {
  const pile = pileOf(from);
  const by = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const piles = view.hand?.targets ?? view.table?.piles.map(({ name }) => name) ?? [];
  if (view.hand || key === "ArrowLeft" || key === "ArrowRight") {
    return view.topOf(piles[(piles.indexOf(pile) + by + piles.length) % piles.length]);
  }
  const cards = view.elementsOf(pile).slice(1).filter((element) => !element.inert);
  const otherRow = piles.findLast((name) => isColumn(name) !== isColumn(pile) && laneOf(name) <= laneOf(pile));
  return (isColumn(pile) && cards[cards.indexOf(from) + by]) || (otherRow ? view.topOf(otherRow) : null);
}
