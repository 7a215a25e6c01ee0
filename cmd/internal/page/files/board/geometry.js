// Where each card lies, in pixels from the board's corner.

/** @import {Pile, PileName} from "../types.js" */
import { SUITS } from "../words.js";

/** @typedef {{x: number, y: number}} Point */

// In widths of a card.
const HEIGHT = 1.4;
const FAN = 0.38; // enough to show a card's corner
const FACE_DOWN_FAN = 0.12;
const LEAST_FAN = 0.34; // enough to read its rank
const LEAST_FACE_DOWN_FAN = 0.05;
const FIRST_ROW = 0.16;
const SECOND_ROW = FIRST_ROW + HEIGHT + 0.24;

/** @typedef {boolean[]} Faces For each card of a pile, whether its face is to be seen. */

/**
 * How far below the first each card of a column lies.
 * @param {Faces} faces
 * @param {number} fan
 * @param {number} faceDownFan
 */
function dropsOf(faces, fan, faceDownFan) {
  let drop = 0;
  return faces.map((_, depth) => (drop += depth === 0 ? 0 : faces[depth - 1] ? fan : faceDownFan));
}

/** The height that a column needs if it is closed up, and its last card is cut off under the rank. */
const roomFor = (/** @type {Faces} */ faces) =>
  SECOND_ROW + Math.max(0, ...dropsOf(faces, LEAST_FAN, LEAST_FACE_DOWN_FAN)) + 0.55;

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
   * The cards are as large as leaves room for a column of usual length, and shrink only if a longer one could not be read.
   * @param {number} width
   * @param {number} height
   * @param {Faces[]} columns
   */
  constructor(width, height, columns) {
    const [gap, usualRoom] = width < 600 ? [0.07, 4.8] : [0.16, 6];
    this.width = Math.floor(Math.min(width / (7 + 8 * gap), height / Math.max(usualRoom, ...columns.map(roomFor)), 132));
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
    return { x, y: Math.round((isColumn(pile) ? SECOND_ROW : FIRST_ROW) * this.width) };
  }

  /**
   * @param {Pile} pile
   * @param {Faces} faces
   * @param {number} fanned how many of the waste's cards are spread
   * @returns {Point[]}
   */
  spread(pile, faces, fanned) {
    const { x, y } = this.base(pile.name);
    if (pile.name === "W") {
      const first = Math.max(pile.cards.length - fanned, 0);
      return pile.cards.map((_, depth) => ({ x: x + Math.round(Math.max(depth - first, 0) * FAN * this.width), y }));
    }
    if (!isColumn(pile.name)) return pile.cards.map(() => ({ x, y }));

    const fan = this.width < 64 ? 0.5 : FAN; // for a finger
    const [most, least] = [dropsOf(faces, fan, FACE_DOWN_FAN), dropsOf(faces, LEAST_FAN, LEAST_FACE_DOWN_FAN)];
    const [room, longest, shortest] = [(this.#bottom - y - this.height) / this.width, most.at(-1) ?? 0, least.at(-1) ?? 0];
    const openness = room >= longest ? 1 : Math.max(room - shortest, 0) / Math.max(longest - shortest, 0.01);
    return least.map((drop, depth) => ({ x, y: y + Math.round((drop + openness * (most[depth] - drop)) * this.width) }));
  }
}
