import { vibrate } from '../engine/host.js';

let enabled = true;

/** @param {boolean} on */
export function setHaptics(on) {
  enabled = on;
}

/** @param {'tap' | 'success' | 'failure'} kind */
export function buzz(kind) {
  if (enabled) vibrate(kind);
}
