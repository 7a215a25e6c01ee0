// What the browser keeps. Each tab has its own, and a new tab gets the latest. The recent games are for all tabs together.

/** @typedef {"game" | "study" | "recent" | "earlier" | "light" | "new" | "text" | "draft"} Item */

const storesOf = (/** @type {Item} */ item) => (item === "recent" ? [localStorage] : [sessionStorage, localStorage]);

/**
 * @param {Item} item
 * @returns {string | null}
 */
export function kept(item) {
  try {
    return storesOf(item).map((store) => store.getItem(`klondike.${item}`)).find(Boolean) ?? null;
  } catch {
    return null; // storage is forbidden
  }
}

/**
 * @param {Item} item one that was kept as JSON
 * @returns {unknown} null if it is missing or damaged
 */
export function keptValue(item) {
  try {
    return JSON.parse(kept(item) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Item} item
 * @param {string} text
 * @returns {boolean} false if storage is forbidden or full
 */
export function keep(item, text) {
  try {
    for (const store of storesOf(item)) store.setItem(`klondike.${item}`, text);
    return true;
  } catch {
    return false;
  }
}
