/** @import { Point } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */

/**
 * The step between two neighbouring coordinates, which may lie across a wrapped edge.
 * @param {number} difference
 */
const stepOf = (difference) => (Math.abs(difference) > 1 ? -Math.sign(difference) : difference);

/**
 * The step from one cell of a snake to the next, which may lie beyond a portal.
 * @param {Cell} from
 * @param {Cell} to
 * @param {Cell[][]} portals
 */
function stepBetween([y, x], [nextY, nextX], portals) {
  const isNextDoor = Math.abs(nextX - x) + Math.abs(nextY - y) === 1;
  for (const [[inY, inX], [outY, outX]] of isNextDoor
    ? []
    : portals.flatMap(([a, b]) => [
        [a, b],
        [b, a],
      ])) {
    const [dx, dy] = [inX - x, inY - y];
    if (Math.abs(dx) + Math.abs(dy) === 1 && outX + dx === nextX && outY + dy === nextY) return [dx, dy];
  }
  return [stepOf(nextX - x), stepOf(nextY - y)];
}

/**
 * The line down a snake's back, head first, in cells. It breaks into strands at wrapped edges and
 * portals, and each runs on past the break so that the body slides through it.
 * @param {Cell[]} cells from the head's cell to the one that the tail is leaving
 * @param {number} headLag how far the head still is from its cell, from 0 to 1
 * @param {number} tailLead how far the tail has come from the last cell
 * @param {Cell[][]} portals
 * @returns {Point[][]}
 */
export function spineOf(cells, headLag, tailLead, portals = []) {
  if (cells.length === 1) return [[{ x: cells[0][1], y: cells[0][0] }]];
  /** @type {Point[][]} */
  const strands = [[]];
  for (let link = 0; link < cells.length - 1; link++) {
    const [[y, x], [nextY, nextX]] = [cells[link], cells[link + 1]];
    const [dx, dy] = stepBetween(cells[link], cells[link + 1], portals);
    const start = link === 0 ? headLag : 0;
    const end = link === cells.length - 2 ? 1 - tailLead : 1;
    const strand = strands[strands.length - 1];
    if (link === 0) strand.push({ x: x + dx * start, y: y + dy * start });
    strand.push({ x: x + dx * end, y: y + dy * end });
    if (x + dx !== nextX || y + dy !== nextY) {
      strands.push(
        [start, end].map((share) => ({ x: nextX + dx * (share - 1), y: nextY + dy * (share - 1) })),
      );
    }
  }
  return strands;
}
