// The position editor. It composes a new position, or corrects the cards of the game on the table and keeps its moves.

/** @import {Session} from "../game/session.js" */
/** @import {Card, Rules} from "../types.js" */
/** @import {Draft, Spot} from "./draft.js" */
import { isColumn } from "../board/geometry.js";
import { button, enable, html, onPress, the } from "../dom.js";
import { GameDialog } from "../game/dialog.js";
import { openWithNotes, read } from "../game/read.js";
import { USUAL_RULES } from "../game/rules-form.js";
import { tableOf } from "../game/session.js";
import { keep, keptValue } from "../game/storage.js";
import { withSwapped } from "../game/study.js";
import { causeOf, count, DECK, placeOf, printed } from "../words.js";
import {
  availableFor, cardsIn, draftOf, freshDraft, MOST_IN_STOCK, pileIn, pilesOf, put, setFaceDown, takeOut,
} from "./draft.js";
import { Picker } from "./picker.js";
import { pilesView } from "./piles-view.js";

const ORDER = [..."1234567", "FC", "W", "S"];
const MOST_FACE_DOWN = 6;

export class Editor {
  #session;
  #dialog;
  #picker;
  #draft = freshDraft();
  #rules = USUAL_RULES;
  #isCorrecting = false;
  /** @type {Spot | null} */
  #chosen = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#dialog = new GameDialog("#editor", (study) => openWithNotes(session, study));
    this.#picker = new Picker(the("#editor-picker"), (card) => this.#pick(card));
    const [stockSize, pass] = [this.#dialog.field("stock"), this.#dialog.field("pass")];
    stockSize.append(...Array.from({ length: MOST_IN_STOCK + 1 }, (_, size) => html("option", {}, String(size))));
    stockSize.addEventListener("change", () => this.#edit((draft) => (draft.stockSize = Number(stockSize.value))));
    pass.addEventListener("change", () => this.#edit((draft) => (draft.passesUsed = Number(pass.value) - 1)));
    the("#editor-down").append(...Array.from({ length: MOST_FACE_DOWN + 1 }, (_, cards) =>
      button(String(cards), () => this.#edit((draft, { pile }) => setFaceDown(pileIn(draft, pile), cards)), {
        type: "button", "aria-label": `${cards} face down`,
      })));
    onPress(the("#editor-remove"), () => this.#edit(takeOut));
    onPress(the("#editor-clear"), () => this.#show(freshDraft(), false));
    onPress(the("#editor-done"), () => this.#finish());
    this.#dialog.element.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  /**
   * Goes on with the position that was last left unfinished, if there is one.
   * @param {Rules} rules
   */
  compose(rules) {
    this.#rules = rules;
    this.#show(/** @type {Draft | null} */ (keptValue("draft")) ?? freshDraft(), false);
  }

  /** A position that has no entries yet can be changed in every way. */
  async correct() {
    const game = this.#session.state?.study.game;
    if (!game) return;
    this.#rules = game.source.rules;
    this.#show(draftOf(await tableOf(game.source, game.entries.slice(0, game.at))), game.entries.length > 0);
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isCorrecting
   */
  #show(draft, isCorrecting) {
    this.#draft = draft;
    this.#isCorrecting = isCorrecting;
    this.#dialog.show();
    this.#choose(isCorrecting ? null : { pile: ORDER[0] });
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    this.#chosen = spot;
    this.#draw();
  }

  /** @param {(draft: Draft, spot: Spot) => unknown} change */
  #edit(change) {
    if (!this.#chosen) return;
    change(this.#draft, this.#chosen);
    keep("draft", JSON.stringify(this.#draft));
    this.#dialog.show();
    this.#choose({ pile: this.#chosen.pile });
  }

  /** @param {Card} card */
  async #pick(card) {
    if (!this.#isCorrecting) return this.#edit((draft, spot) => put(draft, spot, card));
    const [wrong, study] = [this.#chosenCard(), this.#session.state?.study];
    if (!wrong || !study) return;
    try {
      const { game } = withSwapped(study, wrong, card);
      await tableOf(game.source, game.entries); // which is refused if any of its moves would be
      await this.#session.change((now) => withSwapped(now, wrong, card), "stepped");
      await this.correct();
    } catch (error) {
      this.#dialog.show(`${printed(wrong)} cannot be ${printed(card)}. ${causeOf(error)}`);
    }
  }

  #chosenCard() {
    return this.#chosen?.depth === undefined ? undefined : pileIn(this.#draft, this.#chosen.pile).cards[this.#chosen.depth];
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const isInField = event.target === this.#picker.field;
    if (event.target instanceof HTMLSelectElement || this.#picker.takes(event) || this.#isCorrecting || !isInField) return;
    if (event.key === "Enter") this.#choose({ pile: ORDER[(ORDER.indexOf(this.#chosen?.pile ?? "") + 1) % ORDER.length] });
    if (event.key === "Backspace" && !this.#picker.field.value) this.#edit(takeOut);
  }

  async #finish() {
    if (this.#isCorrecting) return this.#dialog.element.close();
    const piles = pilesOf(this.#draft);
    const bare = piles.find(({ name, cards, face_down }) => isColumn(name) && face_down > 0 && face_down === cards.length);
    const inTalon = piles[0].cards.length + piles[1].cards.length;
    const tooMany = cardsIn(this.#draft).length - DECK.length;
    if (bare) {
      this.#choose({ pile: bare.name });
      this.#dialog.show(`Column ${bare.name} has no face-up card. Pick its cards, or set 0 face down if it is empty.`);
    } else if (tooMany > 0) {
      this.#dialog.show(`That is ${count(tooMany, "card")} more than a deck. Check how many lie face down.`);
    } else if (inTalon > MOST_IN_STOCK) {
      this.#dialog.show(`That leaves ${inTalon} cards for the stock and the waste. Check the columns and the foundations.`);
    } else {
      const passes_used = Math.min(this.#draft.passesUsed, Math.max(this.#rules.passes - 1, 0));
      const keys = { piles, rules: this.#rules, passes_used };
      if (await this.#dialog.start((signal) => read(keys, signal))) keep("draft", "");
    }
  }

  #draw() {
    const [draft, chosen, card] = [this.#draft, this.#chosen, this.#chosenCard()];
    this.#dialog.element.classList.toggle("correcting", this.#isCorrecting);
    the("#editor-title").textContent = this.#isCorrecting ? "Change a card" : "Set up a position";
    the("#editor-piles").replaceChildren(...pilesView(draft, chosen, (spot) => this.#choose(spot), this.#isCorrecting));
    const pressed = the("#editor-piles [aria-pressed=true]");
    (card ? pressed : pressed?.parentElement?.lastElementChild)?.scrollIntoView({ block: "nearest", inline: "nearest" });

    const column = chosen && isColumn(chosen.pile) ? pileIn(draft, chosen.pile) : null;
    the("#editor-down").querySelectorAll("button").forEach((choice, cards) => {
      enable(choice, column);
      choice.setAttribute("aria-pressed", String(cards === column?.face_down));
    });
    this.#dialog.field("stock").value = String(Math.min(pilesOf(draft)[0].cards.length, MOST_IN_STOCK));
    const { passes } = this.#rules;
    const pass = this.#dialog.field("pass");
    pass.replaceChildren(...Array.from({ length: Math.min(passes, 99) }, (_, used) => html("option", {}, String(used + 1))));
    pass.value = String(Math.min(draft.passesUsed + 1, passes));
    the("#editor-pass").hidden = passes < 2;

    if (!chosen) return this.#picker.ask("Tap the card that is wrong", []);
    const available = this.#isCorrecting ? DECK : availableFor(draft, chosen);
    this.#picker.ask(card ? `Change ${card.includes("?") ? "it" : printed(card)} to` : questionFor(chosen.pile), available);
  }
}

/** @param {string} pile */
function questionFor(pile) {
  if (pile.startsWith("F")) return "Each suit’s top card";
  return { S: "The stock, if you know it", W: "The waste, its top last" }[pile] ?? `The cards of ${placeOf(pile)}`;
}
