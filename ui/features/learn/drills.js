// What differs between the kinds of drill: the title, the score line, and how each ends.

/** @import { Drill, PuzzleScene } from '../../engine/types.js' */
/** @import { Learning } from '../../app/game.js' */
import { formatNumber, translator } from '../../kit/language.js';

const t = translator('learn');

/**
 * @param {Drill} drill
 * @param {Learning} learning
 */
export function drillName(drill, learning) {
  if (drill.kind === 'lesson') return learning.name(drill.id);
  return drill.kind === 'puzzles' && drill.theme ? learning.name(drill.theme) : t(drill.kind);
}

/** @param {PuzzleScene} scene */
export function score({ drill, count, target, rating, ratingChange, missesLeft, isExample }) {
  switch (drill.kind) {
    case 'lesson':
      return isExample ? t('example') : t('inARow', { count, target });
    case 'rush':
      return t('rushScore', { count, n: missesLeft });
    case 'practice':
      return t('stillDue', { n: target });
    case 'mistake':
      return '';
    default: {
      const change = ratingChange === 0 ? '' : ` (${formatNumber(ratingChange, { signDisplay: 'always' })})`;
      return t('rating', { rating: String(rating) }) + change;
    }
  }
}

/**
 * The heading over a puzzle that is over.
 * @param {PuzzleScene} scene
 */
export function outcome({ drill, stage, solved, isLast, count, bestRush }) {
  if (isLast && drill.kind === 'lesson') return t('passed');
  if (isLast && drill.kind === 'rush') return t('rushOver', { count, best: bestRush });
  return t(solved ? 'right' : stage === 'found' ? 'foundWithHelp' : 'missed');
}

/**
 * The sentence on what happens next, such as that a missed puzzle will come back.
 * @param {PuzzleScene} scene
 */
export function consequence({ drill, solved, comesBack }) {
  if (drill.kind === 'lesson') return solved ? '' : t('startsAgain');
  return comesBack && drill.kind !== 'rush' ? t('comesBack') : '';
}
