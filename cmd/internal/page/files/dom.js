// Elements are built from parts, and never from HTML, so that a user's text stays text.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false} Child False is left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes) {
  const made = html("button", attributes, label);
  onPress(made, action);
  return made;
}

/**
 * An element that the page is known to have.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export function the(selector, within = document) {
  return /** @type {Kind} */ (within.querySelector(selector));
}

/**
 * One that is disabled outright would drop the keyboard's place. So it only looks and sounds disabled, and `button` and
 * `onPress` ignore it.
 * @param {Element} control
 * @param {unknown} can
 */
export function enable(control, can) {
  control.setAttribute("aria-disabled", String(!can));
}

/**
 * @param {Element} control
 * @param {() => unknown} action
 */
export function onPress(control, action) {
  control.addEventListener("click", () => control.getAttribute("aria-disabled") !== "true" && action());
}

/** @type {WeakMap<Element, string>} */
const shownIn = new WeakMap();

/**
 * Fills an element only if what it shows has changed, so that its buttons stay under the pointer and its scroll stays put.
 * @param {Element} element
 * @param {unknown} content all that the children are made from
 * @param {() => Child[]} children
 * @returns {boolean} whether it had changed
 */
export function refill(element, content, children) {
  const text = JSON.stringify(content);
  if (shownIn.get(element) === text) return false;
  shownIn.set(element, text);
  element.replaceChildren(...children().filter((child) => child !== false));
  return true;
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
