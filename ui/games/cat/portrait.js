/** @import { CatOptions } from '../../engine/types.js' */
import { stillPicture } from '../../art/picture.js';
import { figure } from '../../board/paint.js';
import { el, fill } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { themeEvents } from '../../kit/theme.js';
import { drawCat } from './sprite.js';
import { drawTile } from './tiles.js';

const t = translator('cat');

/**
 * The character, sitting on a tile of its grid.
 * @param {Pick<CatOptions, 'cat' | 'grid'>} options
 */
export const portrait = ({ cat: mind, grid }) =>
  stillPicture(72, (pen) => {
    figure(pen, { x: 0, y: 16 }, 62, () => drawTile(pen, grid, 'tile-lit'));
    figure(pen, { x: 0, y: 14 }, 72, () => drawCat(pen, { mind, mood: 'watchful' }));
  });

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
