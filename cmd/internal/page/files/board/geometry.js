// Where each card lies, in pixels from the board's corner.

/** @import {Pile, PileName} from "../types.js" */
import { SUITS } from "../words.js";

/** @typedef {{x: number, y: number}} Point */

// In widths of a card.
const HEIGHT = 1.4;
const FAN = 0.38; // enough to show a card's corner
const FACE_DOWN_FAN = 0.12;
const LEAST_ROOM = 6; // in height, for the top row and a column of usual length

/** @param {PileName} pile */
export const isColumn = (pile) => /^\d$/.test(pile);

/**
 * Which of the seven places across the board a pile has.
 * @param {PileName} pile
 */
export function laneOf(pile) {
  if (isColumn(pile)) return Number(pile) - 1;
  return pile.startsWith("F") ? 3 + SUITS.indexOf(pile[1]) : "SW".indexOf(pile);
}

export class Geometry {
  #gap;
  #left;
  #bottom;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    const gap = width < 600 ? 0.07 : 0.16;
    this.width = Math.floor(Math.min(width / (7 + 8 * gap), height / LEAST_ROOM, 132));
    this.height = this.width * HEIGHT;
    this.#gap = gap * this.width;
    this.#left = (width - 7 * this.width - 6 * this.#gap) / 2;
    this.#bottom = height - this.#gap;
  }

  /**
   * @param {PileName} pile
   * @returns {Point}
   */
  base(pile) {
    const x = Math.round(this.#left + laneOf(pile) * (this.width + this.#gap));
    return { x, y: Math.round(0.16 * this.width + (isColumn(pile) ? this.height + 0.24 * this.width : 0)) };
  }

  /**
   * @param {Pile} pile
   * @param {(depth: number) => boolean} shows whether that card's face is to be seen
   * @param {number} fanned how many of the waste's cards are spread
   * @returns {Point[]}
   */
  spread(pile, shows, fanned) {
    const { x, y } = this.base(pile.name);
    if (pile.name === "W") {
      const first = Math.max(pile.cards.length - fanned, 0);
      return pile.cards.map((_, depth) => ({ x: x + Math.round(Math.max(depth - first, 0) * FAN * this.width), y }));
    }
    if (!isColumn(pile.name)) return pile.cards.map(() => ({ x, y }));

    const fan = this.width < 64 ? 0.5 : FAN; // for a finger
    const drops = [0];
    for (let depth = 1; depth < pile.cards.length; depth++) {
      drops.push(drops[depth - 1] + (shows(depth - 1) ? fan : FACE_DOWN_FAN) * this.width);
    }
    const squeeze = Math.min(1, (this.#bottom - y - this.height) / Math.max(...drops, 1));
    return pile.cards.map((_, depth) => ({ x, y: y + Math.round(drops[depth] * squeeze) }));
  }
}
