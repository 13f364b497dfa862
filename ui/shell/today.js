// Today's boards and puzzle, and the streak.

/** @import { DailyBoard, Today } from '../engine/types.js' */
/** @import { GameCard } from '../app/game.js' */

import { arriveOnce } from '../app/arrivals.js';
import { dayOf } from '../app/dates.js';
import { open } from '../app/routes.js';
import { medalPicture } from '../art/medal.js';
import { CARDS } from '../games/index.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';

const t = translator('today');

/**
 * @param {Record<string, string>} attributes
 * @param {{ picture: Element, mark: Element | false, name: string, words: string }} content
 * @param {() => unknown} onPress
 */
function tile(attributes, { picture, mark, name, words }, onPress) {
  const sign = el('span', { class: 'sign' }, picture, mark && el('span', { class: 'mark' }, mark));
  const element = el(
    'button',
    { type: 'button', ...attributes },
    sign,
    el('strong', {}, name),
    el('small', {}, words),
  );
  element.addEventListener('click', onPress);
  return element;
}

/**
 * One tap starts the board, or tries a lost one again. Once it has a score, a tap shows the day.
 * @param {GameCard} game
 * @param {DailyBoard} board
 * @param {Today['played']} played
 */
function dailyTile(game, { options, difficulty }, played) {
  const result = played?.results.find((entry) => entry.game === game.id);
  const score = result?.score;
  const state = score ? 'scored' : played?.underWay.includes(game.id) ? 'underWay' : result ? 'lost' : 'new';
  const marks = /** @type {const} */ ({ scored: 'tick', underWay: 'play', lost: 'restart' });
  const mark = result?.medal ? medalPicture(result.medal) : state !== 'new' && icon(marks[state]);
  const words =
    state !== 'scored'
      ? t(state === 'new' ? difficulty : state === 'lost' && game.hasSecretBoard ? 'practise' : state)
      : result?.assisted
        ? t('helped')
        : game.formatScore(score ?? 0);
  return tile(
    { 'data-action': 'play-today', 'data-accent': game.id, 'data-state': state },
    { picture: game.preview(options), mark, name: game.shortName?.() ?? game.name(), words },
    () =>
      score
        ? open({ screen: 'daily' })
        : arriveOnce({ kind: 'daily', game: game.id, day: dayOf(new Date()) }),
  );
}

/** @param {Today['puzzles']} puzzles */
function puzzleTile({ game, solved }) {
  const state = solved === null ? 'new' : solved ? 'solved' : 'missed';
  const mark = solved !== null && icon(solved ? 'tick' : 'close');
  return tile(
    { 'data-action': 'daily-puzzle', 'data-accent': game, 'data-state': state },
    { picture: icon('bulb'), mark, name: t('puzzle'), words: t(state === 'new' ? 'quick' : state) },
    () => open({ screen: 'puzzle', game, drill: { kind: 'daily' } }),
  );
}

/** @param {Today['specials']} specials */
function specialsTile(specials) {
  const n = specials?.results.filter(({ score, assisted }) => score && !assisted).length ?? 0;
  return tile(
    { 'data-action': 'specials' },
    {
      picture: icon('trophy'),
      mark: n === CARDS.length && icon('tick'),
      name: t('specials'),
      words: `${n} / ${CARDS.length}`,
    },
    () => open({ screen: 'daily', toSpecials: true }),
  );
}

/** @param {Today} today */
export function todayBox({ streak, played, specials, puzzles, boards }) {
  const calendar = el(
    'button',
    { type: 'button', 'data-action': 'daily', 'data-streak': streak },
    el('strong', {}, t('title')),
    el(
      'span',
      { class: streak > 0 ? 'streak alive' : 'streak' },
      icon('flame'),
      streak > 0 ? t('streak', { n: streak }) : t('noStreak'),
    ),
    icon('daily'),
  );
  calendar.addEventListener('click', () => open({ screen: 'daily' }));
  const tiles = CARDS.flatMap((game) =>
    boards.filter((board) => board.game === game.id).map((board) => dailyTile(game, board, played)),
  );
  return el(
    'section',
    { class: 'today', 'aria-label': t('title') },
    calendar,
    el('div', { class: 'tiles' }, ...tiles, puzzleTile(puzzles), specialsTile(specials)),
  );
}
