// Changes to a board in the level editor. Each returns a new board.

/** @import { Cell } from '../../engine/types.js' */

/**
 * @param {string[]} board
 * @param {Cell} cell
 * @param {string} symbol
 */
export const withSymbol = (board, [row, col], symbol) =>
  board.map((text, index) => (index === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text));

/**
 * @param {string[]} board
 * @param {Cell} cell
 */
export const withCatAt = (board, cell) =>
  withSymbol(
    board.map((text) => text.replace('C', '.')),
    cell,
    'C',
  );

/**
 * Grows or crops a board about its middle. A cat that would end up on the edge goes to the middle.
 * @param {string[]} board
 * @param {number} side
 */
export function resized(board, side) {
  const [down, right] = [board.length, board[0].length].map((length) => Math.trunc((length - side) / 2));
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => board[row + down]?.[col + right] ?? '.').join(''),
  );
  const catIsInside = rows.slice(1, -1).some((text) => text.slice(1, -1).includes('C'));
  return catIsInside ? rows : withCatAt(rows, [side >> 1, side >> 1]);
}
