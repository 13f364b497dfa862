/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell, Grid } from '../../engine/types.js' */
/** @import { Geometry } from './geometry.js' */
import { around, overlap } from '../../board/boxes.js';
import { sameCell } from '../../board/cells.js';
import { figure, line, shape, tray } from '../../board/paint.js';

/** @type {Record<Grid, string>} */
const OUTLINES = {
  hex: 'M-9-49Q0-54 9-49L38-32Q47-27 47-17V17Q47 27 38 32L9 49Q0 54-9 49L-38 32Q-47 27-47 17V-17Q-47-27-38-32Z',
  square4: 'M-28-46H28Q46-46 46-28V28Q46 46 28 46H-28Q-46 46-46 28V-28Q-46-46-28-46Z',
  // Cut corners show that the cat can slip between two walls diagonally.
  square8:
    'M-19-46H19Q23-46 26-43L43-26Q46-23 46-19V19Q46 23 43 26L26 43Q23 46 19 46H-19Q-23 46-26 43L-43 26Q-46 23-46 19V-19Q-46-23-43-26L-26-43Q-23-46-19-46Z',
};

const BRICKS = 'M-27-9H27M-27 11H27M0-9V11M-14-25V-9M14 11V27';
const SPECKLES = 'M-20-14H-12M8-22H13M14-2H23M-16 12H-10M2 20H10';

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {string} colour
 */
export function drawTile(pen, grid, colour) {
  shape(pen, colour, OUTLINES[grid]);
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {boolean} isOwn the player built it
 */
export function drawWall(pen, grid, isOwn) {
  const colour = isOwn ? 'wall-own' : 'wall';
  drawTile(pen, grid, `${colour}-side`);
  pen.translate(0, -8);
  pen.scale(1, 0.94);
  drawTile(pen, grid, colour);
  line(pen, `${colour}-side`, 4, isOwn ? BRICKS : SPECKLES);
}

/**
 * All that a cell's wall can cover, as it overshoots.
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
