import { the } from "../dom.js";
import { capitalised, causeOf } from "../words.js";

/** @type {(() => unknown) | undefined} */
let retry;

/**
 * @param {string} text empty to take the message away
 * @param {() => unknown} [tryAgain]
 */
export function showMessage(text, tryAgain) {
  retry = tryAgain;
  the("#message").hidden = !text;
  the("#message-retry").hidden = !tryAgain;
  the("#message-text").textContent = text.split("\n").map(capitalised).join("\n");
}

/** @param {unknown} error */
export const showError = (error) => showMessage(causeOf(error));

the("#message-close").addEventListener("click", () => showMessage(""));
the("#message-retry").addEventListener("click", () => {
  const again = retry;
  showMessage("");
  again?.();
});
