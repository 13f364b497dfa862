/** @import { Heading } from '../../engine/types.js' */
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { headingOf } from './gamepad.js';

const t = translator('snake');

/** @typedef {(heading: Heading) => void} Steer */

const SWIPE_PIXELS = 20;
/** A swipe that starts this near a side of the screen is the system's Back. */
const EDGE_PIXELS = 14;

/** By key position, so that WASD works on any layout. @type {Record<string, Heading | undefined>} */
const KEYS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/** @param {KeyboardEvent} event */
export const headingOfKey = (event) => KEYS[event.key] ?? KEYS[event.code];

/**
 * A swipe fires in mid-drag and then starts afresh, so one stroke can make several turns.
 * @param {Steer} steer
 * @param {() => boolean} isMoving
 * @param {AbortSignal} signal
 */
export function watchSwipes(steer, isMoving, signal) {
  /** @type {{ id: number, x: number, y: number, fired?: Heading } | null} */
  let anchor = null;
  /** @param {PointerEvent} event */
  const down = ({ pointerId: id, clientX: x, clientY: y, target }) => {
    const onControl = target instanceof Element && target.closest('button, dialog, input');
    anchor = onControl || Math.min(x, innerWidth - x) < EDGE_PIXELS ? null : { id, x, y };
  };
  /** @param {PointerEvent} event */
  const move = ({ pointerId: id, clientX: x, clientY: y }) => {
    if (anchor?.id !== id) return;
    const [right, down] = [x - anchor.x, y - anchor.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    const fired = headingOf(right, down);
    if (fired !== anchor.fired) steer(fired);
    anchor = { id, x, y, fired };
  };
  /** @param {PointerEvent} event */
  const up = ({ pointerId }) => {
    if (anchor?.id === pointerId) anchor = null;
  };
  /**
   * With large text the browser takes a swipe up or down for scrolling. That is allowed only while the
   * snake is still and there is something to scroll to.
   * @param {TouchEvent} event
   */
  const keepSwipe = (event) => {
    const screen = document.querySelector('main');
    const fits = screen && screen.scrollHeight <= screen.clientHeight;
    if (anchor && event.cancelable && (isMoving() || fits)) event.preventDefault();
  };
  // Captured, because a swipe is no tap and counts even on a board that has just appeared.
  addEventListener('pointerdown', down, { signal, capture: true });
  addEventListener('touchmove', keepSwipe, { signal, passive: false });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
}

/** @param {Steer} steer */
export function directionPad(steer) {
  const arrows = /** @type {const} */ ({ up: 'up', left: 'back', down: 'down', right: 'forward' });
  const keys = /** @type {Heading[]} */ (Object.keys(arrows)).map((heading) => {
    const key = button(
      { action: 'steer', label: t(heading), icon: arrows[heading], look: 'round' },
      () => {},
    );
    key.dataset.heading = heading;
    // Steer on the press: waiting for the release would cost a tick.
    key.addEventListener('pointerdown', () => steer(heading));
    key.addEventListener('click', (event) => event.detail === 0 && steer(heading));
    return key;
  });
  return el('div', { class: 'pad' }, ...keys);
}
