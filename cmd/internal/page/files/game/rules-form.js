/** @import {Rules} from "../types.js" */
import { the } from "../dom.js";

/** @type {Rules} */
export const USUAL_RULES = { draw: 3, passes: 0, face_up: false, worry_back: false };

/** The games that players know by name, and all the rules, which are folded away. Each follows the other. */
export class RulesForm {
  #fields;
  #choices;
  #fold;

  /** @param {Element} place */
  constructor(place) {
    const form = document.importNode(/** @type {HTMLTemplateElement} */ (the("#rules")).content, true);
    const inputs = [...form.querySelectorAll("input")];
    this.#fold = /** @type {HTMLDetailsElement} */ (the("details", form));
    this.#fields = inputs.filter(({ type }) => type !== "radio");
    this.#choices = inputs.filter(({ type }) => type === "radio");
    for (const choice of this.#choices) choice.addEventListener("change", () => (this.rules = rulesOf(choice)));
    for (const field of this.#fields) field.addEventListener("input", () => this.#markChoice());
    place.replaceWith(form);
  }

  get rules() {
    const entries = this.#fields.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : Number(value)]);
    return /** @type {Rules} */ (Object.fromEntries(entries));
  }

  set rules(rules) {
    for (const field of this.#fields) {
      const value = rules[/** @type {keyof Rules} */ (field.name)];
      if (typeof value === "boolean") field.checked = value;
      else field.value = String(value || ""); // no limit on passes is an empty field
    }
    this.#fold.open = !this.#markChoice();
  }

  /**
   * The rules that are not the usual ones. A pasted game brings the others.
   * @returns {Partial<Rules>}
   */
  get changed() {
    const usual = new Map(Object.entries(USUAL_RULES));
    return Object.fromEntries(Object.entries(this.rules).filter(([name, value]) => value !== usual.get(name)));
  }

  /** @returns {boolean} whether the rules have a name */
  #markChoice() {
    for (const choice of this.#choices) choice.checked = JSON.stringify(rulesOf(choice)) === JSON.stringify(this.rules);
    return this.#choices.some(({ checked }) => checked);
  }
}

/**
 * @param {HTMLInputElement} choice
 * @returns {Rules}
 */
const rulesOf = (choice) => ({ ...USUAL_RULES, ...JSON.parse(choice.value) });
