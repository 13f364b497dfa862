/**
 * Marks the root while the player is at the keyboard. After a click, WebKit's `:focus-visible` misses
 * any focus that a script moves, so the arrows would steer an unseen cursor.
 */
export function showFocusForKeys() {
  /** @param {boolean} isAtKeys */
  const mark = (isAtKeys) => document.documentElement.toggleAttribute('data-keys', isAtKeys);
  addEventListener('keydown', () => mark(true), true);
  addEventListener('pointerdown', () => mark(false), true);
}
