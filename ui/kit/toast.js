import { el, topSheet } from './dom.js';

/**
 * During a game a toast goes in the panel, clear of the board.
 * @param {Element | null} main
 */
export const toastPlace = (main) => main?.querySelector(':scope > .panel') ?? document.body;

/**
 * Shows a line that fades by itself.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector('.toast')?.remove();
  const element = el('p', { class: 'toast', role: 'alert' }, text);
  element.addEventListener('animationend', () => element.remove());
  (topSheet() ?? toastPlace(document.querySelector('main'))).append(element);
  return element;
}
