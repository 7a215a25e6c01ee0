/** @import {Study} from "../types.js" */
import { the } from "../dom.js";
import { capitalised, causeOf } from "../words.js";

/** @typedef {(study: Study) => Promise<unknown>} Opener */

/** A dialog that starts a game. It stays open until that has opened, so a mistake loses nothing. */
export class GameDialog {
  #open;
  #working = new AbortController();

  /**
   * @param {string} selector
   * @param {Opener} open
   */
  constructor(selector, open) {
    this.#open = open;
    this.element = /** @type {HTMLDialogElement} */ (the(selector));
    the("[data-close]", this.element).addEventListener("click", () => this.element.close());
    this.element.addEventListener("close", () => this.#working.abort());
  }

  /** @param {string} [remark] */
  show(remark = "") {
    const alert = the("[role=alert]", this.element);
    alert.textContent = capitalised(remark);
    if (!this.element.open) this.element.showModal();
    if (remark) alert.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (the(`[name=${name}]`, this.element));
  }

  /**
   * @param {(signal: AbortSignal) => Study | Promise<Study>} make
   * @returns {Promise<boolean>} whether it opened
   */
  async start(make) {
    this.#working.abort();
    const { signal } = (this.#working = new AbortController());
    if (this.element.open) this.show("Dealing…");
    try {
      await this.#open(await make(signal));
      this.element.close();
      return true;
    } catch (error) {
      if (!signal.aborted) this.show(causeOf(error));
      return false;
    }
  }
}
