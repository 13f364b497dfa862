import { el, topSheet } from './dom.js';

/**
 * Shows a line that fades by itself.
 * @param {string} text
 * @param {'plain' | 'golden'} [look]
 */
export function toast(text, look = 'plain') {
  document.querySelector('.toast')?.remove();
  const element = el('p', { class: `toast ${look}`, role: 'alert' }, text);
  element.addEventListener('animationend', () => element.remove());
  (topSheet() ?? document.body).append(element);
}
