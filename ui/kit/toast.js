import { el, topSheet } from './dom.js';

/**
 * Shows a line that fades by itself.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector('.toast')?.remove();
  const element = el('p', { class: 'toast', role: 'alert' }, text);
  element.addEventListener('animationend', () => element.remove());
  (topSheet() ?? document.body).append(element);
}
