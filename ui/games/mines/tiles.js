/** @import { Pen } from '../../board/paint.js' */
import { drawText, line, oval, roundedBox, shape } from '../../board/paint.js';

/** Stands before a number that has nothing more to tell. */
export const SETTLED = '-';

const FACE = { x: -47, y: -47, width: 94, height: 94 };

/**
 * @param {Pen} pen
 * @param {string} colour
 */
function drawCover(pen, colour) {
  roundedBox(pen, 'cover-side', FACE, 18);
  roundedBox(pen, colour, { ...FACE, height: 85 }, 18);
}

/** @param {Pen} pen */
export function drawFlag(pen) {
  const cloth = 'M-13-30L27-14L-13 3Z';
  line(pen, 'white', 11, cloth);
  line(pen, 'white', 8, 'M-14-30V24M-23 25H-3');
  shape(pen, 'berry', cloth);
  line(pen, 'berry', 4, cloth);
}

/** @param {Pen} pen */
export function drawMine(pen) {
  line(pen, 'mine', 9, 'M0-31V31M-31 0H31M-22-22L22 22M22-22L-22 22');
  oval(pen, 'mine', 0, 0, 24);
  oval(pen, 'white', -8, -8, 6);
}

/**
 * Draws one of a view's symbols on a cell 100 wide. `,` is a covered cell under the pointer, and `_` one
 * that is pressed.
 * @param {Pen} pen
 * @param {string} symbol
 */
export function drawTile(pen, symbol) {
  if ('.,F!?'.includes(symbol)) {
    drawCover(pen, symbol === ',' ? 'cover-lit' : 'cover');
    if (symbol === 'F' || symbol === '!') drawFlag(pen);
    if (symbol === '?') drawText(pen, 'on-accent', '?', 62, 0, -4);
    if (symbol === '!') line(pen, 'mine', 10, 'M-27-30L27 24M27-30L-27 24');
  } else if (symbol === '_') {
    roundedBox(pen, 'cover-side', FACE, 18);
    roundedBox(pen, 'cover-lit', { x: -41, y: -33, width: 82, height: 77 }, 14);
  } else if (symbol === '*' || symbol === 'X') {
    roundedBox(pen, symbol === 'X' ? 'berry' : 'cover-lit', FACE, 18);
    if (symbol === 'X')
      shape(
        pen,
        'gold',
        'M0-45L12-28L33-33L28-12L45 0L28 12L33 33L12 28L0 45L-12 28L-33 33L-28 12L-45 0L-28-12L-33-33L-12-28Z',
      );
    drawMine(pen);
  } else {
    roundedBox(pen, 'dug', FACE, 14);
    const number = symbol.replace(SETTLED, '');
    pen.globalAlpha = number === symbol ? 1 : 0.38;
    if (number !== '0') drawText(pen, `number-${number}`, number, 62);
  }
}
