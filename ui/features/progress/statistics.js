// One game's figures, charts and bests.

/** @import { Entry, GameStatistics, Group, Tally, Trend } from '../../engine/types.js' */
/** @import { AnyGame } from '../../app/game.js' */
/** @import { Measure } from './chart.js' */

import { arriveOnce } from '../../app/arrivals.js';
import { el } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { formatDate, formatDecimal, formatNumber, formatPercent, translator } from '../../kit/language.js';
import { tabs } from '../../kit/tabs.js';
import { trendChart } from './chart.js';
import { outcomeOf } from './entries.js';

const t = translator('progress');

/**
 * @param {Tally} tally
 */
function figures({ games, wins, losses, streak, bestStreak, playedMs, assisted }) {
  // A run of Snake alone is neither won nor lost.
  const winning =
    wins + losses === 0
      ? { played: Math.round(playedMs / 60_000) }
      : { winRate: formatPercent(wins / (wins + losses)), streak, bestStreak };
  const tiles = Object.entries({ games, ...winning }).map(([id, value]) =>
    el(
      'p',
      { 'data-figure': id },
      el('b', {}, typeof value === 'number' ? formatNumber(value) : value),
      el('small', {}, t(/** @type {'games'} */ (id))),
    ),
  );
  return [
    el('div', { class: 'figures' }, ...tiles),
    assisted > 0 && el('small', { class: 'apart' }, t('apart', { n: assisted })),
  ];
}

/** @param {Entry} entry */
function bestLine(entry) {
  const line = el(
    'button',
    { type: 'button', 'data-action': 'watch' },
    el('b', {}, outcomeOf(entry)),
    el('small', {}, formatDate(entry.endedUnixMs)),
    icon('play'),
  );
  line.addEventListener('click', () => arriveOnce({ kind: 'history', id: entry.id }));
  return el('li', {}, line);
}

/**
 * @param {Measure} measure
 * @param {Trend} trend
 */
function overTime(measure, trend) {
  const recent = trend.averages.map(({ games, score }) =>
    el(
      'p',
      { 'data-average': games },
      el('b', {}, measure.format(Math.round(score))),
      el('small', {}, t('lastGames', { n: games })),
    ),
  );
  return [
    trend.trend.length > 1 && trendChart(measure, trend),
    recent.length > 0 && el('h3', {}, t('averages')),
    recent.length > 0 && el('div', { class: 'figures' }, ...recent),
  ];
}

/**
 * @param {'bests' | 'noFlagBests'} kind
 * @param {Entry[]} entries
 */
const bestList = (kind, entries) =>
  entries.length > 0
    ? [el('h3', {}, t(kind)), el('ol', { class: 'bests', 'data-kind': kind }, ...entries.map(bestLine))]
    : [];

/**
 * A chart of the score, or for a minefield of whichever measure is chosen.
 * @param {AnyGame} game
 * @param {Group} group
 */
function measures(game, group) {
  const { pace, lowestWins } = group;
  const score = {
    name: game.scoreName(),
    format: (/** @type {number} */ it) => game.formatScore(it),
    lowestWins,
  };
  if (!pace || group.scored < 2) return overTime(score, group);
  /** @type {Record<string, [Measure, Trend]>} */
  const all = {
    score: [score, group],
    rate: [{ name: t('rate'), format: (it) => formatDecimal(it / 1000, 2), lowestWins: false }, pace.rate],
    efficiency: [
      { name: t('efficiency'), format: (it) => formatPercent(it / 1000), lowestWins: false },
      pace.efficiency,
    ],
  };
  const choices = { score: score.name, rate: t('pace'), efficiency: t('efficiency') };
  const { bar, page, refresh } = tabs(
    { name: 'measure', label: t('measure'), choices, first: 'score' },
    (id) => overTime(...all[id]),
  );
  refresh();
  // In a form of its own, so that each card's choice is apart from the others'.
  return [el('form', {}, bar, page)];
}

/**
 * @param {AnyGame} game
 * @param {Group} group
 * @param {boolean} open
 */
function groupCard(game, group, open) {
  const { preset, options, tally, bests, pace } = group;
  const name = preset === null ? t('others') : game.presetName(preset);
  const modes = options !== null && game.describeModes?.(options);
  return el(
    'details',
    { class: 'box group', open, 'data-preset': preset ?? '' },
    el(
      'summary',
      {},
      el('span', {}, name, modes && el('small', { class: 'modes' }, ` ${modes}`)),
      icon('down'),
    ),
    ...figures(tally),
    ...measures(game, group),
    ...bestList('bests', bests),
    ...bestList('noFlagBests', pace?.noFlagBests ?? []),
  );
}

/**
 * On a wide screen the first row of cards is open, and on a phone the first card.
 * @param {AnyGame} game
 * @param {GameStatistics} statistics
 */
export function statisticsPage(game, { all, groups }) {
  const opened = Math.max(1, Math.floor(innerWidth / 400));
  return el(
    'div',
    { class: 'page', 'data-accent': game.id },
    el('div', { class: 'total' }, ...figures(all)),
    el(
      'div',
      { class: 'columns roomy' },
      ...groups.map((group, index) => groupCard(game, group, index < opened)),
    ),
  );
}
