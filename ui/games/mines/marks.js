// What hints, reviews and the odds draw over the tiles. Each mark has a shape of its own as well as a colour.

/** @import { Pen } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
/** @import { Camera } from './camera.js' */
import { drawText, figure, line, oval, roundedBox } from '../../board/paint.js';
import { drawFlag, drawMine } from './tiles.js';

/** @typedef {Partial<Record<keyof typeof SHAPES, Cell[]>>} Marks */

const RING = 'M0-44A44 44 0 100 44A44 44 0 100-44';
const TICK = 'M-19-1L-6 13L19-15';
const FRAME = 'M-30-47H30Q47-47 47-30V30Q47 47 30 47H-30Q-47 47-47 30V-30Q-47-47-30-47Z';
const FACE = { x: -47, y: -47, width: 94, height: 85 };

/** A mark is drawn for a square, and at this scale it fits a hexagon. */
const IN_HEXAGON = 0.82;

/** In the order drawn. @satisfies {Record<string, (pen: Pen) => void>} */
const SHAPES = {
  striped: (pen) => line(pen, 'gold', 9, 'M-37-8L-8-37M-36 26L26-36M-6 31L37-12'),
  circled: (pen) => line(pen, 'cat', 10, RING),
  boxed: (pen) => line(pen, 'number-4', 10, 'M-43-43H43V43H-43Z'),
  cleared: (pen) => line(pen, 'snake-text', 12, TICK),
  found(pen) {
    pen.scale(0.8, 0.8);
    drawMine(pen);
  },
  forcedMines(pen) {
    pen.scale(0.55, 0.55);
    drawMine(pen);
  },
  forcedSafe(pen) {
    pen.scale(0.7, 0.7);
    line(pen, 'white', 12, 'M0-20A20 20 0 100 20A20 20 0 100-20');
  },
  safe(pen) {
    roundedBox(pen, 'snake-deep', FACE, 18);
    line(pen, 'white', 12, TICK);
  },
  mines(pen) {
    roundedBox(pen, 'berry-deep', FACE, 18);
    drawText(pen, 'white', '!', 66, 0, -4);
  },
  guess(pen) {
    roundedBox(pen, 'gold', FACE, 18);
    drawText(pen, 'on-accent', '?', 66, 0, -4);
  },
  touched: (pen) => line(pen, 'mines-deep', 7, RING),
  slipped: (pen) => badge(pen, 1, 'berry-deep', () => line(pen, 'white', 16, 'M-20-20L20 20M20-20L-20 20')),
  framed: (pen) => line(pen, 'ink', 8, FRAME),
  doubted: (pen) => badge(pen, 1, 'gold', () => drawText(pen, 'on-accent', '?', 76)),
  wrong(pen) {
    line(pen, 'berry', 7, FRAME);
    badge(pen, 1, 'white', () => line(pen, 'berry-deep', 18, 'M-22-22L22 22M22-22L-22 22'));
  },
};

/** These fill a tile, so a flag under one is drawn again as a badge. */
const COVERS = ['safe', 'mines', 'guess'];
/** These would hide a tile's odds, so beside those they are badges. */
const HIDE_ODDS = ['cleared', 'found', 'forcedMines', 'forcedSafe'];

/**
 * Draws small, in a corner that a tick leaves free.
 * @param {Pen} pen
 * @param {-1 | 1} side upper left or lower right
 * @param {string} colour
 * @param {() => void} draw
 */
function badge(pen, side, colour, draw) {
  figure(pen, { x: 31 * side, y: 31 * side }, 42, () => {
    oval(pen, 'mine', 0, 0, 56);
    oval(pen, colour, 0, 0, 50);
    draw();
  });
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Cell} cell
 * @param {() => void} draw
 */
function onCell(pen, camera, cell, draw) {
  const { x, y, width } = camera.box(cell);
  figure(pen, { x: x + width / 2, y: y + width / 2 }, width * (camera.isHex ? IN_HEXAGON : 1), draw);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Marks} marks
 * @param {string[]} cells
 * @param {(number | null)[][] | null} chances the odds, if they show
 */
export function drawMarks(pen, camera, marks, cells, chances) {
  for (const name of /** @type {(keyof Marks)[]} */ (Object.keys(SHAPES))) {
    for (const cell of marks[name] ?? []) {
      const isFlagged = cells[cell[0]][cell[1]] === 'F';
      const draw = () => SHAPES[name](pen);
      const chance = chances?.[cell[0]]?.[cell[1]] ?? null;
      const isSmall = chance !== null && HIDE_ODDS.includes(name);
      if (name !== 'found' || !isFlagged)
        onCell(pen, camera, cell, isSmall ? () => badge(pen, -1, 'cover', draw) : draw);
      if (name === 'striped' && chance !== null && !isFlagged)
        onCell(pen, camera, cell, () => drawPercent(pen, chance));
      if (isFlagged && COVERS.includes(name))
        onCell(pen, camera, cell, () => badge(pen, -1, 'white', () => drawFlag(pen)));
    }
  }
}

/**
 * Says again which cells count twice, where a mark has hidden that.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Marks} marks
 * @param {(cell: Cell) => boolean} isDark
 */
export function drawWeights(pen, camera, marks, isDark) {
  const { safe = [], mines = [], striped = [], forcedMines = [], forcedSafe = [] } = marks;
  for (const cell of [safe, mines, striped, forcedMines, forcedSafe].flat().filter(isDark))
    onCell(pen, camera, cell, () => badge(pen, 1, 'mine', () => drawText(pen, 'white', '×2', 66)));
}

/**
 * A covered tile with its chance of a mine.
 * @param {Pen} pen
 * @param {number} value per cent
 * @param {import('./tiles.js').Style} style
 * @param {boolean} isDark
 */
export function drawChance(pen, value, { isHex }, isDark) {
  if (isHex) pen.scale(IN_HEXAGON, IN_HEXAGON);
  const isCertain = value === 0 || value === 100;
  roundedBox(pen, value === 0 ? 'snake-deep' : value === 100 ? 'berry-deep' : 'cover-lit', FACE, 18);
  if (!isCertain) {
    pen.globalAlpha = Math.min(1, (value / 70) ** 2);
    roundedBox(pen, 'cat', FACE, 18);
    pen.globalAlpha = 1;
  }
  drawPercent(pen, value);
  if (isDark) drawText(pen, isCertain ? 'white' : 'on-accent', '×2', 24, 26, 26);
}

/**
 * @param {Pen} pen
 * @param {number} value
 */
function drawPercent(pen, value) {
  drawText(pen, value % 100 === 0 ? 'white' : 'on-accent', String(value), value === 100 ? 40 : 46, 0, -4);
}
