// When the element that has the focus is taken away or hidden, a browser sends the keyboard back to the top of the page.

/** @param {Element} element */
const isShown = (element) => element.isConnected && element.getClientRects().length > 0 && !element.closest("[inert]");

/**
 * Moves the focus to the nearest place that is left: the element with the same data-key, or else the fallback.
 * @param {() => HTMLElement | undefined} fallback
 */
export function keepFocus(fallback) {
  /** @type {HTMLElement | null} */
  let focused = null;
  addEventListener("focusin", (event) => (focused = /** @type {HTMLElement} */ (event.target)));
  new MutationObserver(() => {
    const isDropped = focused && !isShown(focused) && [focused, document.body, null].some((it) => it === document.activeElement);
    if (!isDropped) return;
    const scope = document.querySelector("dialog[open]");
    const twins = (scope ?? document).querySelectorAll(`[data-key="${CSS.escape(focused?.dataset.key ?? "")}"]`);
    const next = [...twins].find(isShown) ?? (scope ? [...scope.querySelectorAll("button")].find(isShown) : fallback());
    /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
}
