/** @import { Pen } from '../../board/paint.js' */
/** @import { Grid } from '../../engine/types.js' */
import { line, shape } from '../../board/paint.js';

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
