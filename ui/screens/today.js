// What the home screen leads with: the streak, today's three boards, and the next levels.

/** @import { Today } from '../engine/types.js' */
/** @import { GameCard } from '../games/game.js' */
/** @import { Choices } from './home.js' */
import { medalPicture } from '../art/medal.js';
import { CARDS } from '../games/index.js';
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';

const t = translator('today');

/**
 * @param {GameCard} game
 * @param {Today['played']} played
 * @param {() => unknown} play
 */
function dailyTile(game, played, play) {
  const result = played?.results.find((entry) => entry.game === game.id);
  const isUnderWay = played?.underWay.includes(game.id);
  const score = result?.score ?? null;
  const state = isUnderWay ? 'underWay' : score !== null ? 'scored' : result ? 'lost' : 'new';
  const sign = result?.medal
    ? medalPicture(result.medal)
    : icon(state === 'scored' ? 'tick' : state === 'lost' ? 'restart' : 'play');
  const tile = el(
    'button',
    { type: 'button', 'data-action': 'play-today', 'data-accent': game.id, 'data-state': state },
    el('span', { class: 'sign' }, sign),
    el('strong', {}, game.shortName?.() ?? game.name()),
    el('small', {}, state === 'scored' ? game.formatScore(score ?? 0) : t(state)),
  );
  tile.addEventListener('click', play);
  return tile;
}

/**
 * @param {Today} today
 * @param {Choices} choices
 */
export function todayBox({ streak, played }, { openPanel, playDaily }) {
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
  calendar.addEventListener('click', () => openPanel('daily'));
  const tiles = CARDS.map((game) => dailyTile(game, played, () => playDaily(game.id)));
  return el(
    'section',
    { class: 'today', 'aria-label': t('title') },
    calendar,
    el('div', { class: 'tiles' }, ...tiles),
  );
}

/**
 * @param {Today} today
 * @param {{ game: string, levelNumber: number | null }[]} cards a level that a card opens is opened the same way
 * @param {Choices} choices
 */
export function nextSteps({ nextLevels }, cards, { openGame }) {
  const steps = CARDS.flatMap((game) => {
    const next = nextLevels.find((level) => level.game === game.id);
    if (!next || !game.levelName) return [];
    const isOnCard = cards.some((card) => card.game === game.id && card.levelNumber === next.number);
    const step = button({ action: 'next-level', label: game.levelName(next.number), icon: 'map' }, () =>
      openGame(game.id, isOnCard ? undefined : { type: 'new', options: next.options, keep: true }),
    );
    step.dataset.accent = game.id;
    return [step];
  });
  return (
    steps.length > 0 &&
    el(
      'div',
      { class: 'next-steps', role: 'group', 'aria-label': t('next') },
      el('small', {}, t('next')),
      ...steps,
    )
  );
}
