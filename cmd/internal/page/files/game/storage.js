// The browser keeps the game for each tab, and the latest one for a new tab. It also keeps the game before,
// and the light's switch.

/** @typedef {"game" | "earlier" | "light"} Item */

const stores = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @param {Item} item
 * @returns {string | null}
 */
export function kept(item) {
  try {
    return stores.map((store) => window[store].getItem(`klondike.${item}`)).find(Boolean) ?? null;
  } catch {
    return null; // storage is forbidden
  }
}

/**
 * @param {Item} item
 * @param {string} text
 * @returns {boolean} false if storage is forbidden or full
 */
export function keep(item, text) {
  try {
    for (const store of stores) window[store].setItem(`klondike.${item}`, text);
    return true;
  } catch {
    return false;
  }
}
