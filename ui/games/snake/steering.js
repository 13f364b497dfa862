/** @import { Heading } from '../../engine/types.js' */

import { playerName } from '../../app/sides.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { hasTouch } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { headingOf } from './gamepad.js';

const t = translator('snake');

/** @typedef {(heading: Heading, side: number) => void} Steer `side` is 0 or 1, and matters only to two players */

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
 * Which of two players a key belongs to. The first has the keys on the left.
 * @param {KeyboardEvent} event
 */
export const sideOfKey = (event) => Number(event.key.startsWith('Arrow'));

/**
 * The first of two players has the lower half of an upright screen, and the left half of a wide one.
 * @param {number} x
 * @param {number} y
 */
const sideAt = (x, y) => Number(innerHeight > innerWidth ? y < innerHeight / 2 : x > innerWidth / 2);

/**
 * A swipe fires in mid-drag and then starts afresh, so one stroke can make several turns.
 * @param {Steer} steer
 * @param {() => boolean} isMoving
 * @param {AbortSignal} signal
 */
export function watchSwipes(steer, isMoving, signal) {
  /** By pointer. @type {Map<number, { x: number, y: number, side: number, fired?: Heading }>} */
  const anchors = new Map();
  /** @param {PointerEvent} event */
  const down = ({ pointerId, clientX: x, clientY: y, target }) => {
    // The pilot's speeds lie where the pad was, so a swipe on them steers too.
    const onControl = target instanceof Element && target.closest('button, dialog');
    if (onControl || Math.min(x, innerWidth - x) < EDGE_PIXELS) anchors.delete(pointerId);
    else anchors.set(pointerId, { x, y, side: sideAt(x, y) });
  };
  /** @param {PointerEvent} event */
  const move = ({ pointerId, clientX: x, clientY: y }) => {
    const anchor = anchors.get(pointerId);
    if (!anchor) return;
    const [right, down] = [x - anchor.x, y - anchor.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    const fired = headingOf(right, down);
    if (fired !== anchor.fired) steer(fired, anchor.side);
    Object.assign(anchor, { x, y, fired });
  };
  /** @param {PointerEvent} event */
  const up = ({ pointerId }) => anchors.delete(pointerId);
  /**
   * With large text the browser takes a swipe up or down for scrolling. That is allowed only while the
   * snake is still and there is something to scroll to.
   * @param {TouchEvent} event
   */
  const keepSwipe = (event) => {
    const screen = document.querySelector('main');
    const fits = screen && screen.scrollHeight <= screen.clientHeight;
    if (anchors.size > 0 && event.cancelable && (isMoving() || fits)) event.preventDefault();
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
    Object.assign(key.dataset, { heading, steers: '' });
    // Steer on the press: waiting for the release would cost a tick.
    key.addEventListener('pointerdown', () => steer(heading, 0));
    key.addEventListener('click', (event) => event.detail === 0 && steer(heading, 0));
    return key;
  });
  return el('div', { class: 'pad' }, ...keys);
}

/**
 * Tells each of two players what steers their snake.
 * @param {{ names: string[] | null }} scene
 */
export function sideHints(scene) {
  /** @param {number} side */
  const hint = (side) =>
    el(
      'p',
      {},
      el('strong', {}, playerName(side, scene)),
      ...(hasTouch()
        ? [
            el('span', { class: 'if-upright' }, t('swipeHere')),
            el('span', { class: 'if-wide' }, t(side ? 'swipeRight' : 'swipeLeft')),
          ]
        : [['W A S D', '← ↑ ↓ →'][side]]),
    );
  return el('div', { class: 'side-hints' }, hint(0), hint(1));
}
