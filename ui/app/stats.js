/** @import { AnyGame, AnyScene, Stat } from './game.js' */
import { el, fill, setAttribute, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { withRunningClock } from './running-clock.js';
import { figureOf } from './sides.js';

const t = translator('common');

/**
 * @param {AnyGame} game
 * @param {AnyScene} scene
 * @returns {Stat[]}
 */
function toBeat(game, { best, challenge, isRanked, options }) {
  if (challenge)
    return [{ id: 'friend', label: t('beat'), value: figureOf(game, options, challenge.theirs) }];
  if (best === null && !isRanked) return [];
  return [{ id: 'best', label: t('best'), value: best === null ? '–' : game.formatScore(best, options) }];
}

/**
 * Changes only the texts that differ.
 * @param {HTMLElement} row
 * @param {Stat[]} stats
 */
export function showStats(row, stats) {
  if (row.children.length !== stats.length) fill(row, ...stats.map(() => el('p', {}, el('small'), el('b'))));
  stats.forEach(({ id, label, value }, index) => {
    const holder = row.children[index];
    setAttribute(holder, 'data-stat', id);
    setText(holder.children[0], label);
    setText(holder.children[1], value);
  });
}

/**
 * The row of counters above a board.
 * @param {AnyGame} game
 * @param {AbortSignal} signal
 */
export function statsRow(game, signal, showsBest = true) {
  const element = el('div', { class: 'stats' });
  const show = withRunningClock(signal, (scene) => {
    const stats = [...game.stats(scene), ...(showsBest ? toBeat(game, scene) : [])];
    showStats(element, stats);
    if (stats.some(({ id }) => id === 'time')) return (Math.floor(scene.elapsedMs / 1000) + 1) * 1000;
  });
  return { element, show };
}
