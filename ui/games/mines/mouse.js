// The mouse on a minefield, as in the desktop classic. Fingers are read by `board/press.js`.

/** @import { Point } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
import { pointIn } from '../../board/press.js';

/**
 * @typedef {'dig' | 'chord'} Aim what a release would do
 *
 * @typedef {object} MouseTarget
 * @property {(point: Point) => Cell | null} cellAt
 * @property {(cell: Cell | null, aim: Aim | null) => void} onPoint
 * @property {(cell: Cell, aim: Aim) => void} onRelease
 * @property {(cell: Cell) => void} onFlag
 * @property {(by: Point) => void} pan
 */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/**
 * Buttons are read from mouse events, because only the first one down makes a pointer event.
 * @param {HTMLElement} element
 * @param {MouseTarget} target
 * @param {AbortSignal} signal
 * @returns {() => void} drops the press under way
 */
export function watchMouse(element, target, signal) {
  /** The buttons down in a press that began on the board. @type {Set<number> | null} */
  let held = null;
  /** @type {Aim | null} */
  let aim = null;
  /** Where the last step of a pan ended. @type {Point | null} */
  let panned = null;

  /**
   * A zoomed board goes on beyond its element, but those cells are out of sight.
   * @param {MouseEvent} event
   */
  function cellUnder(event) {
    const isOver = event.target instanceof Node && element.contains(event.target);
    return isOver ? target.cellAt(pointIn(element, event)) : null;
  }

  function forget() {
    [held, aim, panned] = [null, null, null];
  }

  /** @param {MouseEvent} event */
  function down(event) {
    if (!held || event.button > RIGHT) return;
    // The middle button would start the browser's own scrolling.
    if (event.button === MIDDLE) event.preventDefault();
    held.add(event.button);
    if (panned) return;
    const cell = cellUnder(event);
    if (held.size === 1 && event.button === LEFT && event.shiftKey) panned = pointIn(element, event);
    else if (held.size > 1 || event.button === MIDDLE) aim = 'chord';
    // Ctrl and a click is the right button of a Mac.
    else if (event.button === LEFT && !event.ctrlKey) aim = 'dig';
    else if (cell) target.onFlag(cell);
    target.onPoint(panned ? null : cell, aim);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerType !== 'mouse') return;
    // A release can be lost to another window.
    if (event.buttons === 0) forget();
    if (!panned) return target.onPoint(cellUnder(event), aim);
    const point = pointIn(element, event);
    target.pan({ x: point.x - panned.x, y: point.y - panned.y });
    panned = point;
  }

  /** @param {MouseEvent} event */
  function up(event) {
    if (!held?.delete(event.button)) return;
    const [cell, released] = [cellUnder(event), aim];
    // The first release acts. The other button of a chord must not dig as it follows.
    aim = null;
    if (held.size === 0) forget();
    target.onPoint(cell, null);
    if (cell && released) target.onRelease(cell, released);
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    forget();
    // A finger's tap is followed by mouse events too.
    if (event.pointerType === 'mouse') held = new Set();
  }

  function leave() {
    forget();
    target.onPoint(null, null);
  }

  element.addEventListener('pointerdown', begin, { signal });
  addEventListener('mousedown', down, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('mouseup', up, { signal });
  addEventListener('blur', leave, { signal });
  return leave;
}
