/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { SnakeOptions } from '../../engine/types.js' */

import { cellsOf } from '../../board/cells.js';
import { keepDrawn } from '../../board/lost-pictures.js';
import { figure, line, oval, roundedBox, tray } from '../../board/paint.js';
import { el } from '../../kit/dom.js';
import { token } from '../../kit/theme.js';
import { drawPortal } from './sprite.js';

/** @typedef {{ width: number, height: number, ratio: number }} Extent */

/**
 * @param {Pen} pen
 * @param {Box} area
 * @param {number} size
 * @param {string[]} map
 */
function drawHedges(pen, area, size, map) {
  const hedges = cellsOf(map).filter(([row, col]) => map[row][col] === '#');
  for (const [colour, drop] of /** @type {const} */ ([
    ['hedge-side', 0.56],
    ['hedge-top', 0.44],
  ])) {
    pen.beginPath();
    for (const [row, col] of hedges) {
      const [x, y] = [area.x + (col + 0.5) * size, area.y + (row + drop) * size];
      // Joined to the hedges right and below, so that a run reads as one.
      pen.moveTo(x + (map[row][col + 1] === '#' ? size : 0.01), y);
      pen.lineTo(x, y);
      pen.lineTo(x, y + (map[row + 1]?.[col] === '#' ? size : 0.01));
      if (map[row + 1]?.slice(col, col + 2) === '##' && map[row][col + 1] === '#') pen.lineTo(x + size, y);
    }
    line(pen, colour, size * 0.88);
  }
}

/** The ground that a snake moves on. It is drawn once, then stamped on every frame. */
export class Lawn {
  /**
   * @param {Extent} surface
   * @param {SnakeOptions} options
   * @param {(pen: Pen, area: Box, size: number) => void} [decorate] draws what lies on it for good
   */
  constructor({ width, height, ratio }, { rows, cols, wrap, maze, map = maze?.map }, decorate) {
    /** @param {number} length */
    const whole = (length) => Math.floor(length * ratio) / ratio;
    const size = Math.max(1, whole(Math.min((width - 20) / cols, (height - 22) / rows, 84)));
    const [x, y] = [whole((width - size * cols) / 2), whole((height - size * rows) / 2 - 1)];
    this.size = size;
    this.area = { x, y, width: size * cols, height: size * rows };
    this.picture = el('canvas', {
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
      'aria-hidden': 'true',
    });
    keepDrawn(this.picture, (pen) => {
      pen.scale(ratio, ratio);
      // Open edges have a broken line in place of the fence.
      tray(pen, wrap ? 'card' : 'hedge', this.area, 6);
      pen.setLineDash([2, 8]);
      if (wrap) line(pen, 'hedge', 3);
      pen.setLineDash([]);
      roundedBox(pen, 'lawn', this.area, 4);
      pen.fillStyle = token('lawn-stripe');
      for (let row = 0; row < rows; row++) {
        for (let col = 1 - (row % 2); col < cols; col += 2)
          pen.fillRect(x + col * size, y + row * size, size, size);
      }
      if (map) drawHedges(pen, this.area, size, map);
      decorate?.(pen, this.area, size);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Box} area
 * @param {number} size
 * @param {SnakeOptions} options
 */
function drawSample(pen, area, size, options) {
  const { maze, map = [] } = options;
  for (const [row, col] of options.map ? cellsOf(map) : []) {
    const [pair, middle] = [
      'ABCD'.indexOf(map[row][col]),
      { x: area.x + (col + 0.5) * size, y: area.y + (row + 0.5) * size },
    ];
    if (pair >= 0) figure(pen, middle, 2.6 * size, () => drawPortal(pen, { x: 0, y: 0 }, pair));
  }
  // A snake and its apple, larger than life, but smaller on a board of more cells.
  if (!maze && !options.map) {
    figure(
      pen,
      { x: area.x + area.width / 2, y: area.y + area.height / 2 },
      Math.min(26 + 5 * size, 0.85 * area.width),
      () => {
        line(pen, 'snake-skin', 22, 'M-40 40H10V0H-30V-40H0');
        oval(pen, 'berry', 40, -40, 14);
      },
    );
  }
}

/** @param {SnakeOptions} options */
export function lawnPicture(options) {
  const surface = { width: 110, height: 110, ratio: Math.max(2, devicePixelRatio) };
  const { picture } = new Lawn(surface, options, (pen, area, size) => drawSample(pen, area, size, options));
  picture.classList.add('picture');
  return picture;
}
