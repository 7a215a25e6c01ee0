/** @import {Game, Rules} from "../types.js" */
import { the } from "../dom.js";
import { causeOf } from "../words.js";

/** @typedef {(game: Game) => Promise<void>} Opener */

/** A dialog with a form and the rules. It stays open until its game has opened, so a mistake loses nothing. */
export class GameDialog {
  #dialog;
  #open;
  #working = new AbortController();

  /**
   * @param {string} selector
   * @param {Opener} open
   */
  constructor(selector, open) {
    this.#open = open;
    this.#dialog = /** @type {HTMLDialogElement} */ (the(selector));
    this.form = /** @type {HTMLFormElement} */ (the("form", this.#dialog));
    the("[data-rules]", this.form).replaceWith(/** @type {HTMLTemplateElement} */ (the("#rules")).content.cloneNode(true));
    the("[data-close]", this.form).addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#working.abort());
  }

  /** @param {string} [remark] */
  show(remark = "") {
    the("[role=alert]", this.form).textContent = remark;
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @returns {Rules} */
  get rules() {
    return {
      draw: Number(this.field("draw").value),
      passes: Number(this.field("passes").value),
      face_up: this.field("face_up").checked,
      worry_back: this.field("worry_back").checked,
    };
  }

  /**
   * The rules that the user has changed. A pasted game brings the others.
   * @returns {Partial<Rules>}
   */
  get changedRules() {
    return Object.fromEntries(Object.entries(this.rules).filter(([name]) => {
      const field = this.field(name);
      return field.type === "checkbox" ? field.checked : field.value !== field.defaultValue;
    }));
  }

  /** @param {(signal: AbortSignal) => Game | Promise<Game>} make */
  async start(make) {
    this.#working.abort();
    const { signal } = (this.#working = new AbortController());
    if (this.#dialog.open) this.show("Dealing…");
    try {
      await this.#open(await make(signal));
      this.#dialog.close();
    } catch (error) {
      if (!signal.aborted) this.show(causeOf(error));
    }
  }
}
