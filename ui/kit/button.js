/** @import { IconName } from './icons.js' */
import { el } from './dom.js';
import { icon } from './icons.js';
import { keyName } from './keys.js';

/**
 * @param {object} spec
 * @param {string} spec.action names the button in `data-action`
 * @param {string} spec.label
 * @param {IconName} [spec.icon]
 * @param {'plain' | 'primary' | 'danger' | 'quiet' | 'tool' | 'round' | 'chip' | 'link'} [spec.look] a round button shows only its icon
 * @param {string} [spec.shortcut]
 * @param {boolean} [spec.helps] pressing it costs a game its record
 * @param {() => unknown} onPress
 */
export function button({ action, label, icon: name, look = 'plain', shortcut, helps }, onPress) {
  const isRound = look === 'round';
  const element = el(
    'button',
    {
      type: 'button',
      class: `button ${look}`,
      'data-action': action,
      'data-helps': helps,
      'aria-label': isRound && label,
      'data-key': shortcut?.length === 1 && shortcut.toLowerCase(),
      title: shortcut && `${label} (${shortcut})`,
    },
    name && icon(name),
    !isRound && el('span', {}, label),
  );
  element.addEventListener('click', (event) => {
    // Drop the focus after a tap, so that Space goes to the game and not to this button.
    if (event.detail > 0) {
      element.blur();
      // A panel's keys work only while the focus is inside it.
      /** @type {HTMLElement | null} */ (element.closest('.sheet-body'))?.focus({ preventScroll: true });
    }
    onPress();
  });
  return element;
}

/**
 * Ignores a call while the one before is still at work, so that a double tap acts once.
 * @template {unknown[]} Given
 * @param {(...given: Given) => Promise<unknown>} act
 */
export function oneAtATime(act) {
  let isBusy = false;
  return async (/** @type {Given} */ ...given) => {
    if (isBusy) return;
    isBusy = true;
    await act(...given).finally(() => {
      isBusy = false;
    });
  };
}

/**
 * A button that stays pressed. Its state is kept in the element, so it cannot differ from what shows.
 * @param {Parameters<typeof button>[0]} spec
 * @param {() => unknown} [onPress]
 */
export function toggle(spec, onPress) {
  const isOn = () => element.getAttribute('aria-pressed') === 'true';
  /** @param {boolean} on */
  const set = (on) => element.setAttribute('aria-pressed', String(on));
  const element = button(spec, () => {
    set(!isOn());
    onPress?.();
  });
  set(false);
  return { element, isOn, set };
}

/**
 * Presses the button whose one-letter shortcut this is.
 * @param {KeyboardEvent} event
 * @returns {boolean} whether there is one
 */
export function pressShortcut(event) {
  const target = [...document.querySelectorAll('button')].find(
    ({ dataset, hidden }) => dataset.key === keyName(event) && !hidden,
  );
  if (!event.repeat) target?.click();
  return target !== undefined;
}

export const DOUBLE_TAP_MS = 600;

/**
 * For an action that may be over before the second tap of a double tap.
 * @param {() => unknown} act
 */
export function notTwice(act) {
  let lastAt = -Infinity;
  return () => {
    if (performance.now() - lastAt < DOUBLE_TAP_MS) return;
    lastAt = performance.now();
    act();
  };
}
