/** @import { Pen } from '../../board/paint.js' */
import { drawText, line, oval, shape } from '../../board/paint.js';

/** Stands before a number or a total that has nothing more to tell. */
export const SETTLED = '-';
/** Stands before a cell whose mine counts as two. */
export const DARK = '#';

/** @typedef {{ isHex?: boolean, lies?: boolean }} Style */

const HEXAGON =
  'M-8-50Q0-55 8-50L39-32Q47-27 47-18V18Q47 27 39 32L8 50Q0 55-8 50L-39 32Q-47 27-47 18V-18Q-47-27-39-32Z';
const SQUARE = 'M-29-47H29Q47-47 47-29V29Q47 47 29 47H-29Q-47 47-47 29V-29Q-47-47-29-47Z';

/** @param {Style} style */
export const outlineOf = ({ isHex }) => (isHex ? HEXAGON : SQUARE);

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} outline
 * @param {boolean} isPressed
 */
function drawCover(pen, colour, outline, isPressed) {
  shape(pen, 'cover-side', outline);
  pen.save();
  if (isPressed) pen.transform(0.87, 0, 0, 0.82, 0, 5.5);
  else pen.transform(1, 0, 0, 0.9, 0, -4.7);
  shape(pen, colour, outline);
  pen.restore();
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
 * Draws a face on a cell 100 wide. That is one of a view's symbols, `,` for a covered cell under the
 * pointer, `p` for one that is pressed, `q` for one with a question mark, or `=` and a total.
 * @param {Pen} pen
 * @param {string} face
 * @param {Style} style
 */
export function drawTile(pen, face, style = {}) {
  const [symbol, outline] = [face.replace(DARK, '').replace(SETTLED, ''), outlineOf(style)];
  const isSettled = face.includes(SETTLED);
  if ('.,F!pq'.includes(symbol)) {
    drawCover(pen, ',p'.includes(symbol) ? 'cover-lit' : 'cover', outline, symbol === 'p');
    if (face.includes(DARK)) drawDark(pen, symbol !== '.' && symbol !== ',');
    if (symbol === 'F' || symbol === '!') drawFlag(pen);
    if (symbol === 'q') drawText(pen, 'on-accent', '?', 62, 0, -4);
    if (symbol === '!') line(pen, 'mine', 10, 'M-27-30L27 24M27-30L-27 24');
  } else if (symbol === '*' || symbol === 'X') {
    shape(pen, symbol === 'X' ? 'berry' : 'cover-lit', outline);
    if (symbol === 'X')
      shape(
        pen,
        'gold',
        'M0-45L12-28L33-33L28-12L45 0L28 12L33 33L12 28L0 45L-12 28L-33 33L-28 12L-45 0L-28-12L-33-33L-12-28Z',
      );
    drawMine(pen);
  } else if (symbol.startsWith('=')) {
    drawTotal(pen, symbol.slice(1), isSettled);
  } else if (symbol !== '_') {
    shape(pen, 'dug', outline);
    pen.globalAlpha = isSettled || symbol === '?' ? 0.38 : 1;
    if (symbol === '?') drawText(pen, 'ink', '?', 52);
    else drawNumber(pen, Number.parseInt(symbol, 13), style);
    pen.globalAlpha = 1;
  }
}

/**
 * Shades a cover and says that it counts twice.
 * @param {Pen} pen
 * @param {boolean} isTaken something else stands in the middle
 */
export function drawDark(pen, isTaken) {
  pen.globalAlpha = 0.36;
  shape(pen, 'mine', SQUARE);
  pen.globalAlpha = 1;
  drawText(pen, 'white', '×2', isTaken ? 28 : 36, isTaken ? 24 : 0, isTaken ? 27 : -4);
}

/**
 * A liar leans, and stands on a wave.
 * @param {Pen} pen
 * @param {number} number
 * @param {Style} style
 */
function drawNumber(pen, number, { lies }) {
  const colour = `number-${number >= 1 && number <= 8 ? number : 8}`;
  if (!lies) return number > 0 && drawText(pen, colour, String(number), number > 9 ? 50 : 62);
  line(pen, colour, 5, 'M-24 31q6-8 12 0t12 0t12 0t12 0');
  pen.rotate(0.16);
  drawText(pen, colour, String(number), 56, -1, -7);
  pen.rotate(-0.16);
}

/**
 * A round tag, which is struck through once it is met.
 * @param {Pen} pen
 * @param {string} total
 * @param {boolean} isSettled
 */
function drawTotal(pen, total, isSettled) {
  oval(pen, isSettled ? 'card' : 'ink', 0, 0, 40);
  drawText(pen, isSettled ? 'ink-soft' : 'card', total, total.length > 1 ? 44 : 54);
  if (isSettled) line(pen, 'ink-soft', 5, 'M-26 24L26-24');
}
