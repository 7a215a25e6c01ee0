// The browser keeps the game for each tab, and the latest one for a new tab. It also keeps the game before,
// and the light's switch.

/** @typedef {"game" | "earlier" | "light"} Slot */

const stores = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @param {Slot} slot
 * @returns {string | null}
 */
export function kept(slot) {
  try {
    return stores.map((store) => window[store].getItem(`klondike.${slot}`)).find(Boolean) ?? null;
  } catch {
    return null; // storage is forbidden
  }
}

/**
 * @param {Slot} slot
 * @param {string} text
 * @returns {boolean} false if storage is forbidden or full
 */
export function keep(slot, text) {
  try {
    for (const store of stores) window[store].setItem(`klondike.${slot}`, text);
    return true;
  } catch {
    return false;
  }
}
