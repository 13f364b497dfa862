/** @import { Child } from './dom.js' */
import { el, focusScreen } from './dom.js';
import { toastPlace } from './toast.js';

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
  // A toast may say why its screen was left.
  const toast = document.querySelector('body > .toast, main .toast');
  const shownMs = toast?.getAnimations()[0]?.currentTime ?? 0;
  document.querySelector('main')?.replaceWith(main);
  if (toast) toastPlace(main).append(toast);
  // Moving it has started its animation again, which is its timer.
  for (const animation of toast?.getAnimations() ?? []) animation.currentTime = shownMs;
  focusScreen();
}
