/** @import { Theme } from '../engine/types.js' */

const root = document.documentElement;
const systemDark = matchMedia('(prefers-color-scheme: dark)');

/** @type {Theme} */
let chosen = 'system';
/** @type {Map<string, string>} */
const tokens = new Map();

/** Fires `change` when the colours change. */
export const themeEvents = new EventTarget();

/** @param {Theme} theme */
export function setTheme(theme) {
  chosen = theme;
  const shown = theme === 'system' ? (systemDark.matches ? 'dark' : 'light') : theme;
  if (root.dataset.theme === shown) return;
  root.dataset.theme = shown;
  tokens.clear();
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', token('paper'));
  themeEvents.dispatchEvent(new Event('change'));
}

systemDark.addEventListener('change', () => setTheme(chosen));

/**
 * The value of a CSS token, so that the canvas and the page share one palette.
 * @param {string} name
 */
export function token(name) {
  const value = tokens.get(name) ?? getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  tokens.set(name, value);
  return value;
}
