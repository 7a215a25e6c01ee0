// Starts a game from the user's own cards: pasted, dropped or picked.

/** @import {Opener} from "./dialog.js" */
import { ask } from "../ask.js";
import { the } from "../dom.js";
import { showMessage } from "../panel/message.js";
import { GameDialog } from "./dialog.js";
import { newGame } from "./game.js";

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
    const table = await ask("table", { board, after, rules: dialog.changedRules }, signal);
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
