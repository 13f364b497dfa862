// Minesweeper's journey: every preset from the smallest up, at each grade of reasoning.

/** @import { Place } from '../../art/scenery.js' */
/** @import { MinesOptions, Preset } from '../../engine/types.js' */

import { startOnce } from '../../app/start.js';
import { placeName } from '../../art/scenery.js';
import { pictureStop, trail } from '../../art/trail.js';
import { askSetup } from '../../engine/client.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { card } from './card.js';
import { bySize } from './chooser.js';

const t = translator('mines');

const GRADES = /** @type {const} */ (['easy', 'tricky', 'hard']);
/** @type {Place[]} */
export const LADDER_PLACES = ['beach', 'desert', 'snow'];

/**
 * @param {Preset<MinesOptions>} preset
 * @param {boolean} isCurrent
 */
const stop = ({ id, options, best }, isCurrent) =>
  pictureStop(
    { 'data-preset': `${id}-${options.grade}` },
    {
      picture: card.preview(options),
      name: card.presetName(id),
      note: best === null ? '' : card.formatScore(best),
      isDone: best !== null,
      isCurrent,
    },
    () => startOnce('mines', { type: 'openWith', options }),
  );

export async function ladderPage() {
  const rungs = await Promise.all(
    GRADES.map(async (grade) => bySize((await askSetup('mines', { grade })).presets)),
  );
  const next = rungs.flat().find(({ best }) => best === null);
  const chapters = rungs.map((presets, index) =>
    trail({
      place: LADDER_PLACES[index],
      title: `${placeName(LADDER_PLACES[index])} · ${t(GRADES[index])}`,
      tally: t('clearedOf', { n: presets.filter(({ best }) => best !== null).length, of: presets.length }),
      idea: t(`${GRADES[index]}Idea`),
      columns: 3,
      stops: presets.map((preset) => stop(preset, preset === next)),
    }),
  );
  return { content: [el('div', { class: 'columns' }, ...chapters)] };
}
