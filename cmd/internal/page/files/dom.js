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
  made.addEventListener("click", action);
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

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
