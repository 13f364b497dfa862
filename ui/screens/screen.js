/** @import { Child } from '../kit/dom.js' */
import { el } from '../kit/dom.js';

let current = new AbortController();

/**
 * Ends the screen that is showing.
 * @returns {AbortSignal} aborts when the next screen begins
 */
export function beginScreen() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

/**
 * @param {string} name
 * @param {string | null} accent a game's id
 * @param {...Child} content
 */
export function showScreen(name, accent, ...content) {
  document.body.dataset.accent = accent ?? '';
  const main = el('main', { 'data-screen': name, tabindex: -1 }, ...content);
  document.querySelector('main')?.replaceWith(main);
  // The control in focus has just gone. From here, Tab and screen readers start at the top.
  main.focus({ preventScroll: true });
}
