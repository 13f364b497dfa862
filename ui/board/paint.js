import { token } from '../kit/theme.js';
import { holds, widened } from './boxes.js';

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number, height: number }} Box
 */

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** @param {string} outline SVG path data that is a constant, because each one is cached */
function path(outline) {
  const parsed = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, parsed);
  return parsed;
}

/**
 * @param {Pen} pen
 * @param {string} colour a token's name, as is every colour here
 * @param {string} outline
 */
export function shape(pen, colour, outline) {
  pen.fillStyle = token(colour);
  pen.fill(path(outline));
}

/**
 * Strokes an outline, or else the pen's current path.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {string} [outline]
 */
export function line(pen, colour, width, outline) {
  pen.strokeStyle = token(colour);
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (outline) pen.stroke(path(outline));
  else pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radiusX
 */
export function oval(pen, colour, x, y, radiusX, radiusY = radiusX) {
  pen.fillStyle = token(colour);
  pen.beginPath();
  pen.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * Fills a rounded box, and leaves it as the current path.
 * @param {Pen} pen
 * @param {string} colour
 * @param {Box} box
 * @param {number} radius
 */
export function roundedBox(pen, colour, { x, y, width, height }, radius) {
  pen.fillStyle = token(colour);
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fill();
}

/**
 * The raised tray that a board lies in.
 * @param {Pen} pen
 * @param {string} colour
 * @param {Box} board
 * @param {number} rim
 * @param {Box} [patch] the part that is being drawn
 */
export function tray(pen, colour, board, rim, patch) {
  if (patch && holds(widened(board, -3), patch)) {
    pen.fillStyle = token(colour);
    return pen.fillRect(patch.x, patch.y, patch.width, patch.height);
  }
  const box = widened(board, rim);
  roundedBox(pen, 'shadow', { ...box, y: box.y + 4 }, rim + 8);
  roundedBox(pen, colour, box, rim + 8);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} text
 * @param {number} size
 */
export function drawText(pen, colour, text, size, x = 0, y = 0) {
  pen.fillStyle = token(colour);
  // Scales a font size that the home screen already uses, because each new size costs a font look-up.
  pen.font = `800 20px ${token('font')}`;
  pen.textAlign = 'center';
  figure(pen, { x, y }, size * 5, () => pen.fillText(text, 0, 7.2));
}

/**
 * Draws a figure designed on a cell 100 wide, with its origin in the middle.
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} size
 * @param {() => void} draw
 */
export function figure(pen, centre, size, draw) {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

/**
 * Draws the right half of a figure, then its mirror image.
 * @param {Pen} pen
 * @param {(side: number) => void} draw
 */
export function mirrored(pen, draw) {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    draw(side);
    pen.restore();
  }
}

export const STAR = 'M0-27L8-9L27-7L13 6L17 25L0 15L-17 25L-13 6L-27-7L-8-9Z';
