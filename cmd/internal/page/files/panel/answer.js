/** @import {Child} from "../dom.js" */
import { html, the } from "../dom.js";

/**
 * @param {string} title
 * @param {string} label what kind of answer it is
 * @param {Child[]} parts
 */
export function showAnswer(title, label, ...parts) {
  the("#answer").replaceChildren(html("section", {}, html("h2", {}, title), html("p", { class: "label" }, label), ...parts));
  the("#panel").scrollTop = 0;
}

export function clearAnswer() {
  the("#answer").replaceChildren();
}
