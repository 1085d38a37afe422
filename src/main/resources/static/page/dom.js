/** Finding and making elements. Text always goes in as text, never as markup. */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function findAs(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} selector */
export const find = (selector) => findAs(selector, HTMLElement);

/** @type {(selector: string, action: () => void) => void} */
export const onClick = (selector, action) => find(selector).addEventListener("click", () => action());

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/**
 * Marks a button as having nothing to do. Unlike a disabled button, it keeps the keyboard's focus.
 * @type {(selector: string, available: boolean) => void}
 */
export const setAvailable = (selector, available) => find(selector).setAttribute("aria-disabled", String(!available));
