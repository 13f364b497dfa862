/** @import { CatOptions, LevelDraft} from '../../../engine/types.js' */
/** @import { Play } from './editor.js' */

import { progressEvents } from '../../../app/progress-events.js';
import { startOnce } from '../../../app/start.js';
import { levelMap } from '../../../art/level-map.js';
import { askLevels, askSetup } from '../../../engine/client.js';
import { translator } from '../../../kit/language.js';
import { tabs } from '../../../kit/tabs.js';
import { ownLevels } from './own-levels.js';

const chapter = translator('cat.chapters');
const t = translator('cat.levels');

const CHAPTER_LENGTH = 9;

/** @type {import('../../../art/scenery.js').Place[]} */
export const PLACES = ['garden', 'orchard', 'pond', 'town', 'beach', 'desert', 'snow', 'woods', 'moon'];

/** What was last tried from the editor. @type {{ draft: LevelDraft, options: string } | null} */
let trial = null;

/** @param {CatOptions} options */
const keyOf = ({ grid, cat, limit, level }) => JSON.stringify([grid, cat, limit, level?.board]);

/** @param {CatOptions} options */
export const isTrial = (options) => trial?.options === keyOf(options);

/** @param {number} number from 1 */
export const placeOfLevel = (number) => PLACES[Math.ceil(number / CHAPTER_LENGTH) - 1];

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
  const levels = listed.chapters.flat();
  const chapters = PLACES.map((place, index) => {
    const number = /** @type {1} */ (index + 1);
    return { place, title: chapter(`title${number}`), idea: chapter(`idea${number}`) };
  });
  const stars = levels.map((level) => level.stars);
  const map = levelMap({ chapters, stars, playing }, (index) => play(levels[index].options));
  const pages = {
    chapters: [map.element],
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
    map.showCurrent();
    if (imported) own.tellOf(imported);
    if (!toEditor || !trial) return;
    own.returnTo(trial.draft);
    // The trial is over, since the editor may now keep or change the level.
    trial = null;
  }
  return { content: [bar, page], onShown };
}
