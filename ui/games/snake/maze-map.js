/** @import { Place } from '../../art/scenery.js' */
/** @import { Preset, SnakeOptions } from '../../engine/types.js' */

import { report } from '../../app/errors.js';
import { startOnce } from '../../app/start.js';
import { placeName } from '../../art/scenery.js';
import { pictureStop, trail } from '../../art/trail.js';
import { askSetup } from '../../engine/client.js';
import { el, fill } from '../../kit/dom.js';
import { liveForm, readForm } from '../../kit/form.js';
import { translator } from '../../kit/language.js';
import { lawnPicture } from './lawn.js';
import { asOptions, modesField, modesOf } from './modes.js';

const IDEAS = /** @type {const} */ (['mazeIdea1', 'mazeIdea2', 'mazeIdea3']);

const common = translator('common');
const t = translator('snake');

const CHAPTER_LENGTH = 4;
/** @type {Place[]} */
export const MAZE_PLACES = ['garden', 'pond', 'desert'];

/** @param {number} number from 1 */
export const placeOfMaze = (number) => MAZE_PLACES[Math.ceil(number / CHAPTER_LENGTH) - 1] ?? 'desert';

/**
 * @param {Preset<SnakeOptions>} preset
 * @param {boolean} isCurrent
 */
function mazeStop({ id, options, locked, best }, isCurrent) {
  const { number = 0, target = 0 } = options.maze ?? {};
  const note = locked
    ? common('locked')
    : best === null
      ? t('target', { n: target })
      : common('bestIs', { score: best });
  return pictureStop(
    { 'data-preset': id, disabled: locked },
    {
      picture: lawnPicture(options),
      name: t('maze', { n: number }),
      note,
      isDone: !locked && !isCurrent,
      isCurrent,
    },
    () => startOnce('snake', { type: 'openWith', options }),
  );
}

/** @param {string[]} modes */
async function chapters(modes) {
  const { presets } = await askSetup('snake', asOptions(modes));
  const mazes = presets.filter(({ options }) => options.maze);
  const furthest = mazes.filter(({ locked }) => !locked).at(-1);
  return MAZE_PLACES.map((place, index) => {
    const own = mazes.slice(index * CHAPTER_LENGTH, (index + 1) * CHAPTER_LENGTH);
    return trail({
      place,
      title: placeName(place),
      tally: t('mazesOpen', { n: own.filter(({ locked }) => !locked).length, of: own.length }),
      idea: t(IDEAS[index]),
      columns: CHAPTER_LENGTH,
      stops: own.map((maze) => mazeStop(maze, maze === furthest)),
    });
  });
}

export async function mazesPage() {
  const fields = [modesField(['feast', 'peaceful', 'ghost'])];
  const form = liveForm(fields, { modes: modesOf((await askSetup('snake')).options) });
  const map = el('div', { class: 'columns' });
  const show = async () =>
    fill(map, ...(await chapters(/** @type {string[]} */ (readForm(form, fields).modes))));
  form.addEventListener('change', () => show().catch(report));
  await show();
  return { content: [map, form] };
}
