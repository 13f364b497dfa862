// Changes to a board in the level editor. Each returns a new board.

/** @import { Cell } from '../../engine/types.js' */
import { withSymbol } from '../../board/cells.js';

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
