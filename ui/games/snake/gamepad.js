/** @import { Heading } from '../../engine/types.js' */

/** @typedef {Heading | 'confirm'} Control */

/** In the standard mapping: A, Start, and the D-pad. @type {[number, Control][]} */
const BUTTONS = [
  [0, 'confirm'],
  [9, 'confirm'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const DEAD_ZONE = 0.55;
const POLL_MS = 12;

/**
 * @param {Gamepad} pad
 * @returns {Control[]}
 */
function heldOn({ buttons, axes: [right = 0, down = 0] }) {
  const held = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, control]) => control);
  if (Math.hypot(right, down) > DEAD_ZONE) held.push(headingOf(right, down));
  return held;
}

/**
 * The nearest of the four directions.
 * @param {number} right
 * @param {number} down
 * @returns {Heading}
 */
export function headingOf(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/**
 * Reports each control as it goes down. A gamepad sends no events, so it is polled, but only while
 * one is connected.
 * @param {(control: Control, side: number) => void} onPress `side` is 0 for the first gamepad, and 1 for any other
 * @param {AbortSignal} signal
 */
export function watchGamepads(onPress, signal) {
  /** @type {Control[][]} */
  let held = [];
  let timer = 0;
  function poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    const before = held;
    held = [pads.slice(0, 1), pads.slice(1)].map((some) => [...new Set(some.flatMap(heldOn))]);
    for (const [side, controls] of held.entries()) {
      for (const control of controls) if (!before[side]?.includes(control)) onPress(control, side);
    }
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }
  addEventListener('gamepadconnected', poll, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  timer = setTimeout(poll);
}
