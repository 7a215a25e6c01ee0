/** @import {Offer} from "../types.js" */
/** @import {Play} from "./input.js" */
/** @import {Point} from "./geometry.js" */
/** @import {BoardView} from "./view.js" */
import { dropNextClick } from "../clicks.js";
import { hold, offersFor, pileOf, pressedIn } from "./input.js";
import { isColumn } from "./geometry.js";

const SLIP = 6; // pixels that a tap may move

/**
 * @param {BoardView} view
 * @param {Play} play
 */
export function listenForDrags(view, play) {
  view.root.addEventListener("pointerdown", (down) => {
    const element = pressedIn(down);
    if (element?.dataset.card && down.isPrimary && down.button === 0) follow(view, play, element, down);
  });
  // Whatever touch-action says, Chromium takes a quick drag for a fling, and the next tap for no more than stopping it.
  view.root.addEventListener("touchmove", (event) => {
    if (view.root.querySelector(".carried")) event.preventDefault();
  }, { passive: false });
}

/**
 * Follows one pointer until it lifts. The card under it brings along those that lie on it.
 * @param {BoardView} view
 * @param {Play} play
 * @param {HTMLElement} element
 * @param {PointerEvent} down
 */
function follow(view, play, element, down) {
  const { card: name } = element.dataset;
  const pile = view.elementsOf(pileOf(element));
  const run = pile.slice(pile.indexOf(element));
  if (run.length > 1 && !isColumn(pileOf(element))) return;

  const listening = new AbortController();
  const { signal } = listening;
  /** @type {Point | null} */
  let carried = null;

  addEventListener("pointermove", (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (event.pointerId !== down.pointerId || (!carried && Math.hypot(x, y) < SLIP)) return;
    if (!carried) {
      view.root.setPointerCapture(down.pointerId);
      hold(view, offersFor(view, name));
    }
    carried = { x, y };
    for (const card of run) {
      card.classList.add("carried");
      card.style.transform = `translate(${x}px, ${y}px)`;
    }
  }, { signal });

  /** @param {PointerEvent} event */
  const lift = async (event) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!carried) return;
    dropNextClick();
    const dropped = element.getBoundingClientRect();
    view.hand = null;
    for (const card of run) setDown(card, carried);
    if (event.type === "pointerup") await play(() => nearest(view, offersFor(view, name), dropped)?.move);
    view.draw();
  };
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}

/**
 * Leaves a card where it was dropped, for the next drawing to glide it from.
 * @param {HTMLElement} card
 * @param {Point} carried
 */
function setDown(card, carried) {
  const [x, y = 0] = card.style.translate.split(" ").map(parseFloat);
  Object.assign(card.style, { translate: `${x + carried.x}px ${y + carried.y}px`, transform: "", zIndex: "200" });
  card.classList.remove("carried");
}

/**
 * The offer whose pile the card covers most. A column reaches the foot of the board, and any foundation will do for another.
 * @param {BoardView} view
 * @param {Offer[]} offers
 * @param {DOMRect} card
 */
function nearest(view, offers, card) {
  const base = (/** @type {string} */ pile) => view.elementsOf(pile)[0].getBoundingClientRect();
  const overlap = (/** @type {Offer} */ { to }) => {
    const [first, last] = isColumn(to) ? [base(to), base(to)] : [base("FC"), base("FS")];
    const bottom = isColumn(to) ? Infinity : first.bottom;
    const across = Math.min(card.right, last.right) - Math.max(card.left, first.left);
    const down = Math.min(card.bottom, bottom) - Math.max(card.top, first.top);
    return (Math.max(across, 0) * Math.max(down, 0)) / (card.width * card.height);
  };
  return offers.filter((offer) => overlap(offer) > 0.2).sort((a, b) => overlap(b) - overlap(a)).at(0);
}
