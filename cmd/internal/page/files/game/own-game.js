// Starts a game from the user's own cards: pasted, dropped, picked, or set up in the editor.

/** @import {Editor} from "../editor/editor.js" */
/** @import {Session} from "./session.js" */
import { the } from "../dom.js";
import { GameDialog } from "./dialog.js";
import { newGame } from "./game.js";
import { fromLink } from "./link.js";
import { openWithNotes, read } from "./read.js";
import { RulesForm, USUAL_RULES } from "./rules-form.js";
import { keep, kept } from "./storage.js";
import { newStudy } from "./study.js";

/**
 * @param {Session} session
 * @param {Editor} editor
 */
export function offerOwnGames(session, editor) {
  const dialog = new GameDialog("#own-dialog", (study) => openWithNotes(session, study));
  const form = new RulesForm(the("[data-rules]", dialog.element));
  const box = dialog.field("board");

  /** @param {string} text */
  const write = (text) => keep("text", (box.value = text));

  /** The moves and the rules of one game say nothing of the next. */
  const forgetLastGame = () => {
    dialog.field("after").value = "";
    form.rules = USUAL_RULES;
  };

  /** @param {AbortSignal} signal */
  const readBox = (signal) => {
    const link = box.value.trim().match(/^(?:\S*#)?(v=\d+&\S*)$/)?.[1];
    if (link) return newStudy(fromLink(link));
    return read({ board: box.value, after: dialog.field("after").value || undefined, rules: form.changed }, signal);
  };

  /** @param {string | File} [brought] in place of the box's text */
  const open = async (brought) => {
    if (!dialog.element.open) forgetLastGame();
    const hasOpened = await dialog.start(async (signal) => {
      if (brought) write(typeof brought === "string" ? brought : await textOf(brought));
      return readBox(signal);
    });
    if (hasOpened) write("");
  };

  box.value = kept("text") ?? "";
  box.addEventListener("input", () => keep("text", box.value));
  the("#own-game").addEventListener("click", () => {
    forgetLastGame();
    dialog.show();
  });
  the("#own-example").addEventListener("click", () => write(box.placeholder));
  dialog.element.addEventListener("submit", (event) => {
    event.preventDefault();
    const way = /** @type {SubmitEvent} */ (event).submitter?.getAttribute("value");
    if (way === "text") return open();
    if (way !== "position") return dialog.start(() => newStudy(newGame({ rules: form.rules, every_card: way === "every" })));
    dialog.element.close();
    editor.compose(form.rules);
  });
  dialog.field("file").addEventListener("change", () => {
    const [file] = dialog.field("file").files ?? [];
    if (file) open(file);
    dialog.field("file").value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const brought = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
    if (brought) open(brought);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open], input:not([type=checkbox]):focus")) open(text);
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
