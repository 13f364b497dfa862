// Minesweeper's levels: their map, and what is said in them.

/** @import { Verdict } from '../../app/game.js' */
/** @import { MinesOptions, MinesView, Scene } from '../../engine/types.js' */
import { startOnce } from '../../app/start.js';
import { levelMap } from '../../art/level-map.js';
import { askProgress, askSetup } from '../../engine/client.js';
import { translator } from '../../kit/language.js';

const chapter = translator('mines.chapters');
const t = translator('mines.other');

const CHAPTER_LENGTH = 9;

/** @type {import('../../art/scenery.js').Place[]} */
export const PLACES = ['quarry', 'hive', 'marsh', 'farm', 'crossroads', 'castle', 'cave', 'fair', 'volcano'];

/** @param {number} level from 1 */
const chapterOf = (level) => /** @type {1} */ (Math.ceil(level / CHAPTER_LENGTH));

/** @param {number} level */
export const placeOfLevel = (level) => PLACES[chapterOf(level) - 1];

/** @param {MinesOptions} options */
export const opensChapter = ({ level = 0 }) => level % CHAPTER_LENGTH === 1;

/**
 * How to reason by a chapter's rule, for its first level.
 * @param {number} level
 */
export const chapterTip = (level) => chapter(`tip${chapterOf(level)}`);

/**
 * @param {Scene<MinesOptions, MinesView>} scene of a level that is cleared
 * @returns {Verdict}
 */
export function levelVerdict({ view, assisted }) {
  const n = view.field?.mistakes.length ?? 0;
  if (n > 0) return { title: t('cleared'), detail: t('guessed', { n }) };
  if (assisted) return { title: t('cleared'), detail: t('helped') };
  return { title: t('proved'), detail: t('provedDetail'), isPerfect: true };
}

export async function journeyPage() {
  const [levels, { scene }] = await Promise.all([
    askProgress({ type: 'journey', game: 'mines' }),
    askSetup('mines'),
  ]);
  const chapters = PLACES.map((place, index) => {
    const number = /** @type {1} */ (index + 1);
    return { place, title: chapter(`title${number}`), idea: chapter(`idea${number}`) };
  });
  const stars = levels.map((level) => level.stars ?? 0);
  const { element, showCurrent } = levelMap(
    { chapters, stars, playing: scene?.levelNumber ?? null },
    (index) => startOnce('mines', { type: 'openWith', options: levels[index].options }),
  );
  return { content: [element], onShown: showCurrent };
}
