/** @import { Point } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
/** @import { Camera } from './camera.js' */
/** @import { Gestures } from './gestures.js' */
/** @import { Aim } from './mouse.js' */
import { watchPresses } from '../../board/press.js';
import { controls } from './controls.js';
import { settleDoubt } from './gestures.js';
import { watchMouse } from './mouse.js';

/**
 * @typedef {object} Input
 * @property {(cell: Cell) => void} tap
 * @property {(cell: Cell) => void} flag
 * @property {(cell: Cell) => void} [hold] what a long press does, if it does not flag
 * @property {(cell: Cell) => Gestures} gestures says what those do
 *
 * @typedef {object} Field
 * @property {(moveCamera: () => void) => void} look
 * @property {(cell: Cell | null, aim: Aim | null) => void} point
 * @property {(cell: Cell) => boolean} isOpen
 * @property {(cell: Cell) => boolean} hasCell a gap or a total can be pointed at, but not played
 */

/**
 * Reads fingers, pens and the mouse on a minefield.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {Input & Field} field
 * @param {AbortSignal} signal
 * @returns {() => void} drops the presses under way
 */
export function watchPointers(element, camera, field, signal) {
  const { look, point, gestures, isOpen, hasCell } = field;
  const [tap, flag, hold] = [field.tap, field.flag, field.hold ?? field.flag].map(
    (act) => (/** @type {Cell} */ cell) => hasCell(cell) && act(cell),
  );
  /** @param {Point} at */
  const cellAt = (at) => camera.cellAt(at);
  /** @param {Point} by */
  const pan = (by) => look(() => camera.pan(by));
  const dropTouches = watchPresses(
    element,
    {
      cellAt,
      onPoint: (cell, pressed) => point(cell, pressed ? 'dig' : null),
      onTap: tap,
      onHold: hold,
      holdMs: () => controls().holdMs,
      onDoubt: (cell) => hasCell(cell) && settleDoubt(gestures(cell), () => tap(cell)),
      view: { pan, zoom: (factor, about) => look(() => camera.zoom(factor, about)) },
      ignoresMouse: true,
    },
    signal,
  );
  const dropMouse = watchMouse(
    element,
    {
      cellAt,
      onPoint: point,
      onRelease: (cell, aim) => (aim === 'dig' || isOpen(cell)) && tap(cell),
      onFlag: flag,
      pan,
    },
    signal,
  );
  // Tab and screen readers scroll a cell into view. Move the camera instead, to keep grid and canvas aligned.
  element.addEventListener('scroll', () => {
    const by = { x: -element.scrollLeft, y: -element.scrollTop };
    element.scrollTo(0, 0);
    pan(by);
  });
  return () => {
    dropTouches();
    dropMouse();
  };
}
