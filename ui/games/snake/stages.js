// Snake's journey: its map, and what is said in a stage.

/** @import { Stat, Verdict } from '../../app/game.js' */
/** @import { SnakeStage, SnakeView } from '../../engine/types.js' */
import { journeyOf } from '../../app/journey.js';
import { translator } from '../../kit/language.js';

const t = translator('snake.stages');

export const journey = journeyOf(
  'snake',
  ['garden', 'orchard', 'moon', 'farm', 'woods', 'castle', 'town', 'fair', 'volcano'],
  (number) => ({ title: t(`title${number}`), idea: t(`idea${number}`) }),
);

/** @param {SnakeStage} stage */
export const placeOfStage = ({ number }) => journey.places[Math.ceil(number / 4) - 1] ?? 'garden';

/**
 * @param {{ stars: number[], ticks: number }} stage
 * @param {SnakeView} view
 * @returns {Stat[]}
 */
export function stageStats({ stars, ticks }, view) {
  const next = stars.find((needed) => view.points < needed);
  const earned = '★'.repeat(stars.filter((needed) => view.points >= needed).length);
  return [
    {
      id: 'score',
      label: earned || t('score'),
      value: next ? `${view.points} / ${next}` : String(view.points),
    },
    { id: 'time', label: t('time'), value: String(Math.ceil(((ticks - view.ticks) * view.tickMs) / 1000)) },
  ];
}

/** @param {SnakeStage} stage */
export const stageGoal = ({ stars: [one, two, three] }) => t('goal', { one, two, three });

/**
 * @param {SnakeStage} stage
 * @param {SnakeView} view
 * @param {string | null} crash what it hit, in words
 * @param {boolean} assisted
 * @returns {Verdict}
 */
export function stageVerdict({ stars }, { points }, crash, assisted) {
  const needed = stars.find((it) => points < it);
  const title = points >= stars[0] ? t('passed') : (crash ?? t('timeUp'));
  if (assisted && points >= stars[0]) return { title, detail: t('helped'), next: t('next') };
  const detail = needed ? t('short', { n: needed - points }) : t('all');
  return { title, detail, next: t('next'), isPerfect: !needed };
}
