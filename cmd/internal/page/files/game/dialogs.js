// The two ways to start a game: by a seed, or from the user's own cards.

/** @import {Game, Rules} from "../types.js" */
import { ask } from "../ask.js";
import { the } from "../dom.js";
import { showMessage } from "../panel/message.js";
import { causeOf } from "../words.js";
import { newGame } from "./game.js";
import { fromLink } from "./link.js";
import { kept } from "./storage.js";

/** @typedef {(game: Game) => Promise<void>} Opener */

/** A dialog with a form and the rules. It stays open until its game has opened, so a mistake loses nothing. */
class GameDialog {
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

/**
 * @param {Opener} open
 * @returns {() => Promise<void>} deals as the dialog stands
 */
export function offerNewGames(open) {
  const dialog = new GameDialog("#new-dialog", open);
  const deal = () => dialog.start(async (signal) => {
    const { rules } = dialog;
    const [numbering, kind] = [dialog.field("numbering").value, dialog.field("kind").value];
    let seed = dialog.field("seed").value.trim();
    if (!seed) {
      seed = String(1 + Math.floor(Math.random() * 1e9)); // every numbering has these
      const difficulty = kind === "winnable" ? undefined : kind;
      if (kind !== "any") [seed] = (await ask("find", { from: seed, count: 1, numbering, rules, difficulty }, signal)).seeds;
    }
    return newGame({ seed, numbering, rules });
  });

  the("#new-game").addEventListener("click", () => {
    the("#earlier-game").hidden = !kept("earlier");
    dialog.field("seed").value = "";
    dialog.show();
  });
  the("#earlier-game").addEventListener("click", () => dialog.start(() => fromLink(kept("earlier") ?? "")));
  dialog.form.addEventListener("submit", (event) => {
    event.preventDefault();
    deal();
  });
  return deal;
}

/** @param {Opener} open */
export function offerOwnGames(open) {
  /** @type {string[]} */
  let notes = [];
  const dialog = new GameDialog("#own-dialog", async (game) => {
    await open(game);
    showMessage(notes.splice(0).join("\n"));
  });

  /** @param {AbortSignal} signal */
  const read = async (signal) => {
    const [board, after] = [dialog.field("board").value, dialog.field("after").value || undefined];
    const table = await ask("table", { board, after, rules: dialog.rules }, signal);
    notes = table.notes ?? [];
    return newGame({ board: table.start, rules: table.rules }, table.after);
  };

  /** @param {string | File} brought */
  const take = (brought) => dialog.start(async (signal) => {
    dialog.field("board").value = typeof brought === "string" ? brought : await textOf(brought);
    dialog.field("after").value = "";
    return read(signal);
  });

  the("#own-game").addEventListener("click", () => dialog.show());
  dialog.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const way = event.submitter?.getAttribute("value");
    dialog.start(way === "text" ? read : () => newGame({ rules: dialog.rules, every_card: way === "every" }));
  });
  dialog.field("file").addEventListener("change", () => {
    const [file] = dialog.field("file").files ?? [];
    if (file) take(file);
    dialog.field("file").value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const brought = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
    if (brought) take(brought);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open], input[readonly]:focus")) take(text);
  });
}

/**
 * FileReader heeds a byte-order mark, which File.text does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  const tooLarge = 1 << 20; // for any request, so the solver refuses what is cut off here
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, tooLarge));
  });
}
