/** @import {Card} from "../types.js" */
import { button, enable, html } from "../dom.js";
import { DECK, inkOf, printed, spoken } from "../words.js";

/** The deck from which the user picks a card, by tapping it or by typing it, as in jh or 10s. */
export class Picker {
  #question = html("h2", { "aria-live": "polite" });
  #buttons;
  /** @type {Card[]} */
  #available = [];
  field = html("input", {
    "aria-label": "Or type the card", placeholder: "or type: jh", autocomplete: "off", autocapitalize: "off", spellcheck: "false",
  });

  /**
   * @param {HTMLElement} root
   * @param {(card: Card) => unknown} pick
   */
  constructor(root, pick) {
    this.#buttons = DECK.map((card) => {
      const rankOverSuit = printed(card).replace(/.$/, "\n$&");
      return button(rankOverSuit, () => pick(card), { type: "button", class: inkOf(card), "aria-label": spoken(card) });
    });
    root.prepend(html("div", { class: "asking" }, this.#question, this.field), html("div", { class: "deck" }, ...this.#buttons));
    this.field.addEventListener("input", () => {
      this.field.value = this.field.value.replace(/[\s,]*(10|[2-9TJQKA])([CDHS])[\s,]*/gi, (_, rank, suit) => {
        const card = `${rank.replace("10", "T")}${suit}`.toUpperCase();
        if (this.#available.includes(card)) pick(card);
        else this.#question.textContent = `${printed(card)} cannot be picked here`;
        return "";
      });
    });
  }

  /**
   * @param {string} question
   * @param {Card[]} available
   */
  ask(question, available) {
    this.#question.textContent = question;
    this.#available = available;
    DECK.forEach((card, i) => enable(this.#buttons[i], available.includes(card)));
  }

  /**
   * Takes over a key that begins a card, wherever the focus is.
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it did
   */
  takes(event) {
    const beginsCard = /^[1-9tjqka]$/i.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (beginsCard) this.field.focus({ preventScroll: true });
    return beginsCard;
  }
}
