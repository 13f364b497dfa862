/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes `false` leaves one out */

/**
 * Builds an element. Strings become text nodes, so nothing here is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * Replaces the children, and keeps the focus on the control of the same name, or else near it.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function refill(parent, ...children) {
  /** @param {HTMLElement} control */
  const nameOf = (control) => control.dataset.action ?? control.dataset.day ?? control.getAttribute('name');
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused) && focused !== parent;
  fill(parent, ...children);
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll(/** @type {'input'} */ ('button:enabled, input'))];
  (controls.find((control) => nameOf(control) === nameOf(focused)) ?? controls[0])?.focus({
    preventScroll: true,
  });
}

/**
 * Skips an unchanged text, which would cost a layout and be announced again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Moves the focus to the screen, so that no control takes its keys. Tab and screen readers then start at its top. */
export const focusScreen = () => document.querySelector('main')?.focus({ preventScroll: true });

/** The sheet in front, if any. Everything else is out of reach while it is open. */
export const topSheet = () => [...document.querySelectorAll('dialog[open]')].pop();
