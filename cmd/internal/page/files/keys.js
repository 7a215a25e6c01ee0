// The keys that work anywhere on the page. Most of them press a button.

import { the } from "./dom.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  z: "#undo", y: "#redo", h: "#hint", d: "[data-pile=S] .base", p: "#line:not([hidden]) #line-play",
  home: "[data-step=first]", ",": "[data-step=back]", ".": "[data-step=next]", end: "[data-step=last]",
};

/** @type {Record<string, string>} While a side line or the list of moves has the user's attention. */
const ARROWS = { arrowleft: BUTTONS[","], arrowright: BUTTONS["."] };

/**
 * @param {() => HTMLElement | undefined} entrance where an arrow comes onto the board
 * @param {(event: KeyboardEvent) => boolean} isTypedCard
 */
export function listenForKeys(entrance, isTypedCard) {
  addEventListener("keydown", (event) => {
    const [key, target] = [event.key.toLowerCase(), /** @type {Element} */ (event.target)];
    const isCommand = event.ctrlKey || event.metaKey;
    const isUndoInEmptyField = target.matches(":placeholder-shown") && "zy".includes(key);
    const isTyping = target.matches("input:not([type=checkbox])") && !isUndoInEmptyField;
    if (event.altKey || event.defaultPrevented || document.querySelector("dialog[open]") || isTyping) return;
    if (isTypedCard(event) || (isCommand && key !== "z" && key !== "y")) return;

    const isStepping = !the("#line").hidden || target.closest("#moves");
    const tool = key === "z" && event.shiftKey ? BUTTONS.y : (BUTTONS[key] ?? (isStepping ? ARROWS[key] : undefined));
    const scrolls = target.closest("#panel") && !(key in ARROWS);
    if (tool) the(tool)?.click();
    else if (key.startsWith("arrow") && !scrolls) entrance()?.focus();
    else return;
    event.preventDefault();
  });
}
