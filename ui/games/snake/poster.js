/** @import { Scene, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Pen } from '../../board/paint.js' */

import { figure, line, oval, roundedBox } from '../../board/paint.js';
import { ANGLES } from './painter.js';
import { spineOf } from './spine.js';
import { drawImpact, drawSnake } from './sprite.js';

/**
 * The snake as it ended, filling a lawn. The apples are left out.
 * @param {Pen} pen
 * @param {Scene<SnakeOptions, SnakeView>} scene
 */
export function drawPoster(pen, { view: { body, heading, crash, portals } }) {
  const strands = spineOf(body, 0, 0, portals);
  const [[left, right], [top, bottom]] = /** @type {const} */ (['x', 'y']).map((axis) => {
    const places = strands.flat().map((point) => point[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  const size = 270 / (Math.max(right - left, bottom - top, 2) + 2.4);
  roundedBox(pen, 'hedge', { x: -146, y: -146, width: 292, height: 292 }, 26);
  roundedBox(pen, 'lawn', { x: -138, y: -138, width: 276, height: 276 }, 20);
  figure(pen, { x: (-size * (left + right)) / 2, y: (-size * (top + bottom)) / 2 }, size, () => {
    drawSnake(pen, { strands, heading: ANGLES[heading], dazed: crash !== null });
    if (crash) drawImpact(pen, strands[0][0], ANGLES[heading], 0);
  });
}

/**
 * A snake in one look, whichever is in use.
 * @param {Pen} pen
 * @param {string | null} id
 */
export function drawLook(pen, id) {
  const colour = id ?? 'snake';
  line(pen, colour, 20, 'M-30 32H18Q34 16 18 2H-18Q-34-12-18-26H14');
  oval(pen, colour, 20, -26, 16, 14);
  for (const y of [-33, -19]) {
    oval(pen, 'white', 20, y, 6);
    oval(pen, 'mine', 22, y, 3);
  }
}
