// Draws a table. Each card keeps its element, so a move is shown by gliding whatever is no longer where it was.

/** @import {Card, Marks, Pile, PileName, Table} from "../types.js" */
/** @import {Point} from "./geometry.js" */
import { html, svg, wantsStillness } from "../dom.js";
import { capitalised, count, placeOf, spoken, UNSEEN } from "../words.js";
import { faceOf, suitSign } from "./face.js";
import { isColumn, Geometry } from "./geometry.js";

const GLIDE = { duration: 240, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const ABOVE_ALL = 100;

/**
 * A card that is in the hand, and the piles that would take it.
 * @typedef {{card: Card, targets: PileName[]}} Hand
 */

export class BoardView {
  /** @type {Map<string, HTMLElement>} by card, or by place for one that is unseen */
  #cards = new Map();
  /** @type {Map<PileName, HTMLElement>} */
  #piles = new Map();
  /** @type {Table | null} */
  table = null;
  /** @type {Marks} */
  marks = {};
  /** @type {Hand | null} */
  hand = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.geometry = new Geometry(root.clientWidth, root.clientHeight, []);
    new ResizeObserver(() => this.draw()).observe(root);
  }

  draw() {
    if (!this.table) return;
    const focused = this.root.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement);
    const before = this.#cards;
    this.#cards = new Map();
    const columns = this.table.piles.filter(({ name }) => isColumn(name)).map((pile) => this.#facesOf(pile));
    this.geometry = new Geometry(this.root.clientWidth, this.root.clientHeight, columns);
    this.root.style.setProperty("--card", `${this.geometry.width}px`);
    this.root.classList.toggle("small", this.geometry.width < 64);
    for (const pile of this.table.piles) this.#drawPile(this.table, pile, before);
    for (const [key, element] of before) {
      if (!this.#cards.has(key)) element.remove();
    }
    if (focused) (focused.isConnected && !focused.inert ? focused : this.topOf("S")).focus({ preventScroll: true });
  }

  /** Gathers the cards face down on the stock, or the next game's hidden ones could be followed to their places. */
  gather() {
    for (const element of this.#cards.values()) {
      element.dataset.card = "";
      element.replaceChildren();
      element.getAnimations().forEach((animation) => animation.cancel());
      place(element, this.geometry.base("S"), 0);
    }
  }

  /**
   * A pile's base and then its cards, from the deepest.
   * @param {PileName} name
   */
  elementsOf(name) {
    return /** @type {HTMLElement[]} */ ([...(this.#piles.get(name)?.children ?? [])]);
  }

  /**
   * The uppermost part of a pile that can be pressed.
   * @param {PileName} name
   */
  topOf(name) {
    const elements = this.elementsOf(name);
    return elements.findLast((element) => !element.inert) ?? elements[0];
  }

  /**
   * @param {Table} table
   * @param {Pile} pile
   * @param {Map<string, HTMLElement>} before
   */
  #drawPile(table, pile, before) {
    const group = this.#piles.get(pile.name) ?? this.#addPile(pile.name);
    const knot = this.marks.knot ?? [];
    const hinted = table.moves.find((offer) => offer.move === this.marks.move);
    const top = pile.cards.length - 1;
    const fanned = pile.name === "W" ? Math.min(table.rules.draw, 3) : 1;
    const faces = this.#facesOf(pile);
    const isBuried = (/** @type {number} */ depth) => !isColumn(pile.name) && depth <= top - fanned;

    const points = this.geometry.spread(pile, faces, fanned);
    const cards = pile.cards.map((card, depth) => {
      const key = card === UNSEEN ? `${pile.name}:${depth}` : card;
      const element = before.get(key) ?? html("button", { class: "card" });
      this.#cards.set(key, element);
      if (group.children[1 + depth] !== element) group.insertBefore(element, group.children[1 + depth] ?? null);
      turn(element, faces[depth] ? card : null);
      place(element, points[depth], 1 + depth);
      element.inert = !faces[depth] || isBuried(depth);
      element.tabIndex = table.moves.some((offer) => offer.card === card) ? 0 : -1;
      element.ariaLabel = faces[depth] ? spoken(card) + (knot.includes(card) ? ", in the knot" : "") : null;
      element.dataset.look = looks({
        buried: isBuried(depth + 1),
        fanned: pile.name === "W" && depth < top,
        held: this.hand?.card === card,
        hinted: hinted?.card === card,
        knotted: knot.includes(card) && !element.inert,
        wanted: table.wanted?.pile === pile.name && table.wanted.depth === depth,
      });
      return element;
    });

    const base = /** @type {HTMLElement} */ (group.firstElementChild);
    const canDraw = pile.name === "S" && table.moves.some((offer) => offer.from === "S");
    place(base, this.geometry.base(pile.name), 0);
    base.tabIndex = canDraw ? 0 : -1;
    base.ariaLabel = (canDraw ? "Draw. " : "") + describe(pile);
    base.dataset.look = looks({ open: canDraw });
    (cards[top] ?? base).dataset.look += ` ${looks({
      target: this.hand?.targets.includes(pile.name),
      hinted: hinted?.[hinted.card ? "to" : "from"] === pile.name,
      knotted: pile.cards.some((card, depth) => knot.includes(card) && cards[depth].inert),
      wanted: pile.name === "S" && table.wanted?.pile === "S",
    })}`;
  }

  /**
   * A card of the knot shows even if it lies face down.
   * @param {Pile} pile
   */
  #facesOf({ name, cards, face_down }) {
    const isLit = (/** @type {Card} */ card) => isColumn(name) && !!this.marks.knot?.includes(card);
    return cards.map((card, depth) => card !== UNSEEN && (depth >= face_down || isLit(card)));
  }

  /** @param {PileName} name */
  #addPile(name) {
    const emblem = name === "S"
      ? svg("path", { d: "M68 58a21 21 0 1 0 3 15M70 44v16H54", class: "again" })
      : name.startsWith("F") && suitSign(name[1], 50, 70, 46);
    const base = html("button", { class: "base" }, svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, emblem));
    base.toggleAttribute("data-repeats", name === "S");
    const group = html("div", { role: "group", "aria-label": capitalised(placeOf(name)), "data-pile": name }, base);
    this.#piles.set(name, this.root.appendChild(group));
    return group;
  }
}

/** @param {Record<string, boolean | undefined>} holds */
const looks = (holds) => Object.keys(holds).filter((look) => holds[look]).join(" ");

/** @param {Pile} pile */
function describe({ name, cards, face_down }) {
  const hidden = isColumn(name) && face_down > 0 ? `, ${face_down} face down` : "";
  return `${capitalised(placeOf(name))}: ${cards.length > 0 ? count(cards.length, "card") : "empty"}${hidden}`;
}

/**
 * A face-down card's element does not say which it is, so nothing can read it out.
 * @param {HTMLElement} element
 * @param {Card | null} face
 */
function turn(element, face) {
  if (element.dataset.card === (face ?? "")) return;
  if (element.style.translate && !wantsStillness()) element.animate({ scale: ["0.1 1", "1 1"] }, GLIDE);
  element.dataset.card = face ?? "";
  element.replaceChildren(...(face ? [faceOf(face)] : []));
}

/**
 * @param {HTMLElement} element
 * @param {Point} point
 * @param {number} layer
 */
function place(element, { x, y }, layer) {
  const to = `${x}px ${y}px`;
  if (element.style.translate && element.style.translate !== to && layer > 0 && !wantsStillness()) {
    const from = getComputedStyle(element).translate; // which may be part of the way through another glide
    element.animate({ translate: [from, to], zIndex: [ABOVE_ALL + layer, ABOVE_ALL + layer] }, GLIDE);
  }
  element.style.translate = to;
  element.style.zIndex = String(layer);
}
