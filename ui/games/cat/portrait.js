/** @import { CatOptions } from '../../engine/types.js' */
import { stillPicture } from '../../art/picture.js';
import { cellsOf } from '../../board/cells.js';
import { figure } from '../../board/paint.js';
import { el, fill } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { themeEvents } from '../../kit/theme.js';
import { catOn } from './drawing.js';
import { drawCat } from './sprite.js';
import { drawTile, drawWall } from './tiles.js';

const t = translator('cat');

/**
 * The character, sitting on a tile of its grid.
 * @param {Pick<CatOptions, 'cat' | 'grid'>} options
 */
export const portrait = ({ cat: mind, grid }, side = 72) =>
  stillPicture(side, (pen) => {
    figure(pen, { x: 0, y: 16 }, 62, () => drawTile(pen, grid, 'tile-lit'));
    figure(pen, { x: 0, y: 14 }, 72, () => drawCat(pen, { mind, mood: 'watchful' }));
  });

/**
 * A few tiles of a board, with the cat larger than life.
 * @param {Pick<CatOptions, 'cat' | 'grid'>} options
 * @param {string[]} rows of `.`, `e` (edge), `#` (wall), `+` (the player's wall), `C`, and spaces for nothing
 */
export const sketch = ({ cat: mind, grid }, rows, side = 168) =>
  stillPicture(side, (pen) => {
    const [shift, pitch] = grid === 'hex' ? [0.5, 0.87] : [0, 1];
    const size = 96 / Math.max(rows[0].length + shift, rows.length);
    /** @param {import('../../engine/types.js').Cell} cell */
    const centre = ([row, col]) => ({
      x: (col + (row % 2) * shift - (rows[0].length - 1 + shift) / 2) * size,
      y: (row - (rows.length - 1) / 2) * pitch * size,
    });
    for (const cell of cellsOf(rows)) {
      const symbol = rows[cell[0]][cell[1]];
      if (symbol === ' ') continue;
      figure(pen, centre(cell), size, () => {
        drawTile(pen, grid, symbol === 'e' ? 'tuft' : 'tile-lit');
        if ('#+'.includes(symbol)) drawWall(pen, grid, symbol === '+');
      });
    }
    figure(pen, centre(catOn(rows)), Math.max(size * 1.1, 44), () =>
      drawCat(pen, { mind, mood: 'watchful' }),
    );
  });

/** @param {Pick<CatOptions, 'cat' | 'grid'>} options */
export const boardPicture = (options) =>
  sketch(
    options,
    options.grid === 'hex'
      ? [' eee ', 'e#.e ', 'e.C.e', 'e.#e ', ' eee ']
      : ['eeeee', 'e#..e', 'e.C.e', 'e..#e', 'eeeee'],
  );

/**
 * The line beside the board that says who the player faces, and how it moves.
 * @param {() => { options: Pick<CatOptions, 'cat' | 'grid'>, words?: [string, string] }} current
 * @param {AbortSignal} signal
 */
export function introduction(current, signal) {
  const element = el('div', { class: 'introduction' });
  function show() {
    const { options, words: [who, how] = [t(options.cat), t(`${options.cat}Rule`)] } = current();
    element.dataset.mind = options.cat;
    fill(element, portrait(options), el('p', {}, el('strong', {}, who), ' ', how));
  }
  themeEvents.addEventListener('change', show, { signal });
  return { element, show };
}
