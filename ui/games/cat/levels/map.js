/** @import { CatOptions, LevelDraft, LevelEntry } from '../../../engine/types.js' */
/** @import { Play } from './editor.js' */

import { progressEvents } from '../../../app/progress-events.js';
import { startOnce } from '../../../app/start.js';
import { PLACE_ORDER, placeName } from '../../../art/scenery.js';
import { trail } from '../../../art/trail.js';
import { askLevels, askSetup } from '../../../engine/client.js';
import { el } from '../../../kit/dom.js';
import { translator } from '../../../kit/language.js';
import { starRow } from '../../../kit/stars.js';
import { tabs } from '../../../kit/tabs.js';
import { ownLevels } from './own-levels.js';

const chapter = translator('cat.chapters');
const t = translator('cat.levels');

const CHAPTER_LENGTH = 9;

/** What was last tried from the editor. @type {{ draft: LevelDraft, options: string } | null} */
let trial = null;

/** @param {CatOptions} options */
const keyOf = ({ grid, cat, limit, level }) => JSON.stringify([grid, cat, limit, level?.board]);

/** @param {CatOptions} options */
export const isTrial = (options) => trial?.options === keyOf(options);

/** @param {number} number from 1 */
export const placeOfLevel = (number) => PLACE_ORDER[Math.ceil(number / CHAPTER_LENGTH) - 1];

/**
 * @param {LevelEntry} level
 * @param {number} n
 * @param {boolean} isCurrent
 * @param {Play} play
 */
function levelCell({ options, stars }, n, isCurrent, play) {
  const element = el(
    'button',
    { class: stars > 0 ? 'level won' : 'level', 'data-level': n, 'aria-current': isCurrent && 'true' },
    el('span', { 'aria-hidden': 'true' }, String(n)),
    el('span', { class: 'unseen' }, t('level', { n })),
    starRow(stars),
  );
  element.addEventListener('click', () => play(options));
  return element;
}

/**
 * No level is locked: the one being played, or else the first not yet won, is only marked.
 * @param {LevelEntry[][]} chapters
 * @param {number | null} playing
 * @param {Play} play
 */
function chapterCards(chapters, playing, play) {
  const all = chapters.flat();
  const current = all[playing ? playing - 1 : all.findIndex(({ stars }) => stars === 0)];
  return chapters.map((levels, index) => {
    const number = /** @type {1} */ (index + 1);
    const earned = levels.reduce((sum, { stars }) => sum + stars, 0);
    const cells = levels.map((level) => levelCell(level, all.indexOf(level) + 1, level === current, play));
    const place = PLACE_ORDER[index];
    return trail({
      place,
      title: `${placeName(place)} · ${chapter(`title${number}`)}`,
      tally: t('earned', { earned, of: levels.length * 3 }),
      idea: chapter(`idea${number}`),
      columns: 3,
      stops: cells,
    });
  });
}

/** @type {Play} */
async function play(options, draft) {
  trial = draft ? { draft, options: keyOf(options) } : null;
  await startOnce('cat', { type: draft ? 'new' : 'openWith', options });
}

/**
 * @param {import('../../../app/route.js').RouteTo<'journey'>} route
 * @param {AbortSignal} signal
 */
export async function levelsPage({ imported, toEditor }, signal) {
  const [listed, { scene }] = await Promise.all([askLevels({ type: 'list' }), askSetup('cat')]);
  const playing = scene?.levelNumber ?? null;
  const own = await ownLevels(listed.draft, play, signal);
  progressEvents.addEventListener('putBack', own.show, { signal });
  const pages = {
    chapters: [el('div', { class: 'columns' }, ...chapterCards(listed.chapters, playing, play))],
    own: [own.element],
  };
  const { level } = scene?.options ?? {};
  const first = imported || (level && !level.imported && !playing) ? 'own' : 'chapters';
  const choices = { chapters: t('chapters'), own: t('own') };
  const { bar, page, refresh } = tabs(
    { name: 'page', label: t('levels'), choices, first },
    (choice) => pages[/** @type {typeof first} */ (choice)],
  );
  await refresh();
  function onShown() {
    page.querySelector('[aria-current]')?.closest('.chapter')?.scrollIntoView({ block: 'nearest' });
    if (imported) own.tellOf(imported);
    if (!toEditor || !trial) return;
    own.returnTo(trial.draft);
    // The trial is over, since the editor may now keep or change the level.
    trial = null;
  }
  return { content: [bar, page], onShown };
}
