// What hints, reviews and the cat's-eye view draw over the tiles.

/** @import { Pen } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
/** @import { Geometry } from './geometry.js' */
import { drawText, figure, line, oval, STAR, shape } from '../../board/paint.js';

/**
 * @typedef {object} Marks
 * @property {Cell[]} [route] from the cat's cell on
 * @property {Cell[]} [area] where to look
 * @property {Cell[]} [choices] where the cat can step
 * @property {Cell[]} [good] moves that win
 * @property {Cell[]} [later] the walls that follow the first, in order
 * @property {Cell} [cat] where it stands now, which a later wall may take
 * @property {Cell} [bad] the wall that lost
 * @property {(number | null)[][]} [distances]
 */

/**
 * @param {Pen} pen
 * @param {Geometry} geometry
 * @param {Cell[]} route
 */
function drawRoute(pen, geometry, route) {
  const points = route.map((cell) => geometry.centre(cell));
  const { size } = geometry;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.setLineDash([0.1, size * 0.25]);
  line(pen, 'cat-deep', size * 0.14);
  pen.setLineDash([]);
  const [from, to] = points.slice(-2);
  figure(pen, to, size, () => {
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    line(pen, 'cat-deep', 12, 'M22-20L42 0L22 20');
  });
}

/**
 * @param {Pen} pen
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {number} scale grows as the marks appear
 */
export function drawMarks(
  pen,
  geometry,
  { route = [], area = [], choices = [], good = [], later = [], cat, bad, distances },
  scale,
) {
  /** @type {(cell: Cell, draw: () => void) => void} */
  const on = (cell, draw) => figure(pen, geometry.centre(cell), geometry.size * scale, draw);
  if (route.length > 1) drawRoute(pen, geometry, route);
  for (const cell of distances ? geometry.cells : []) {
    const distance = distances?.[cell[0]][cell[1]];
    if (typeof distance !== 'number') continue;
    on(cell, () => {
      const isOnRoute = route.some((step) => String(step) === String(cell));
      oval(pen, isOnRoute ? 'cat' : geometry.isEdge(cell) ? 'tile-edge' : 'tile', 0, 0, 27);
      drawText(pen, isOnRoute ? 'on-accent' : 'ink-soft', String(distance), 40);
    });
  }
  for (const cell of choices) on(cell, () => oval(pen, 'cat-deep', 0, 0, 11));
  for (const cell of area) on(cell, () => line(pen, 'cat-deep', 8, 'M0-28A28 28 0 100 28A28 28 0 100-28'));
  for (const [index, cell] of later.entries()) {
    on(cell, () => {
      // Clear of the cat's face.
      if (String(cell) === String(cat)) pen.transform(0.7, 0, 0, 0.7, 32, 32);
      oval(pen, 'wall-own-side', 0, 0, 34);
      drawText(pen, 'white', String(index + 2), 44);
    });
  }
  for (const cell of good) {
    on(cell, () => {
      oval(pen, 'wall-own-side', 0, 0, 40);
      shape(pen, 'gold', STAR);
      line(pen, 'gold', 6, STAR);
    });
  }
  if (bad) on(bad, () => line(pen, 'berry', 14, 'M-22-22L22 22M22-22L-22 22'));
}
