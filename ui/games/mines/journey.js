// Minesweeper's levels: their map, and what is said in them.

/** @import { Verdict } from '../../app/game.js' */
/** @import { MinesOptions, MinesView, Scene } from '../../engine/types.js' */
import { journeyOf } from '../../app/journey.js';
import { translator } from '../../kit/language.js';

const chapter = translator('mines.chapters');
const t = translator('mines.other');

const CHAPTER_LENGTH = 9;

export const journey = journeyOf(
  'mines',
  ['quarry', 'hive', 'marsh', 'farm', 'crossroads', 'castle', 'cave', 'fair', 'volcano'],
  (number) => ({ title: chapter(`title${number}`), idea: chapter(`idea${number}`) }),
);

/** @param {number} level from 1 */
const chapterOf = (level) => /** @type {1} */ (Math.ceil(level / CHAPTER_LENGTH));

/** @param {number} level */
export const placeOfLevel = (level) => journey.places[chapterOf(level) - 1];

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
