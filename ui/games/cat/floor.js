/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
/** @import { Geometry } from './geometry.js' */
import { around, overlap } from '../../board/boxes.js';
import { sameCell } from '../../board/cells.js';
import { figure, line, tray } from '../../board/paint.js';
import { drawTile, drawWall } from './tiles.js';

/**
 * The area that a cell's wall can cover, including the overshoot of its animation.
 * @param {Geometry} geometry
 * @param {Cell} cell
 */
export const wallReach = (geometry, cell) => around(geometry.centre(cell), 0.66 * geometry.size + 1);

/**
 * The tray, the tiles and the walls.
 * @param {Pen} pen
 * @param {Geometry} geometry
 * @param {object} floor
 * @param {string[]} floor.board
 * @param {Cell[]} [floor.placed] the player's walls
 * @param {Cell | null} [floor.lit]
 * @param {(cell: Cell) => number} [floor.growth] a wall's scale
 * @param {Box} [floor.patch] the part that is being drawn
 */
export function drawFloor(pen, geometry, { board, placed = [], lit, growth, patch }) {
  const { grid, size } = geometry;
  tray(pen, 'tray', geometry.area, geometry.rim, patch);
  for (const cell of geometry.cells) {
    if (patch && !overlap(patch, wallReach(geometry, cell))) continue;
    figure(pen, geometry.centre(cell), size, () => {
      const isEdge = geometry.isEdge(cell);
      drawTile(pen, grid, sameCell(cell, lit) ? 'tile-lit' : isEdge ? 'tile-edge' : 'tile');
      if (isEdge) line(pen, 'tuft', 5, 'M-9 9L-14-2M0 9V-8M9 9L14-2');
      if (board[cell[0]][cell[1]] !== '#') return;
      const scale = growth?.(cell) ?? 1;
      pen.scale(scale, scale);
      drawWall(
        pen,
        grid,
        placed.some((own) => sameCell(own, cell)),
      );
    });
  }
}
