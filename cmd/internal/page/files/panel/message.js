import { the } from "../dom.js";
import { capitalised, causeOf } from "../words.js";

/** @param {string} text empty to take the message away */
export function showMessage(text) {
  the("#message").hidden = !text;
  the("#message-text").textContent = capitalised(text);
  if (text) the("#panel").scrollTop = 0;
}

/** @param {unknown} error */
export const showError = (error) => showMessage(causeOf(error));

the("#message-close").addEventListener("click", () => showMessage(""));
