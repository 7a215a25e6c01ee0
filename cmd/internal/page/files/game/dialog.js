/** @import {Game, Rules} from "../types.js" */
import { the } from "../dom.js";
import { causeOf } from "../words.js";

/** @typedef {(game: Game) => Promise<void>} Opener */

/** @param {HTMLInputElement[]} fields each with the name of a rule */
const rulesIn = (fields) =>
  Object.fromEntries(fields.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : Number(value)]));

/** @param {HTMLInputElement} field */
const isChanged = (field) => (field.type === "checkbox" ? field.checked : field.value !== field.defaultValue);

/** A dialog with a form and the rules. It stays open until its game has opened, so a mistake loses nothing. */
export class GameDialog {
  #dialog;
  #open;
  #ruleFields;
  #working = new AbortController();

  /**
   * @param {string} selector
   * @param {Opener} open
   */
  constructor(selector, open) {
    this.#open = open;
    this.#dialog = /** @type {HTMLDialogElement} */ (the(selector));
    this.form = /** @type {HTMLFormElement} */ (the("form", this.#dialog));
    const rules = document.importNode(/** @type {HTMLTemplateElement} */ (the("#rules")).content, true);
    this.#ruleFields = [...rules.querySelectorAll("input")];
    the("[data-rules]", this.form).replaceWith(rules);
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

  get rules() {
    return /** @type {Rules} */ (/** @type {unknown} */ (rulesIn(this.#ruleFields)));
  }

  /**
   * The rules that the user has changed. A pasted game brings the others.
   * @returns {Partial<Rules>}
   */
  get changedRules() {
    return rulesIn(this.#ruleFields.filter(isChanged));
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
