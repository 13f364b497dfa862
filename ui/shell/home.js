/** @import { Card, Home, NextLevel } from '../engine/types.js' */
/** @import { GameCard } from '../app/game.js' */

import { open } from '../app/routes.js';
import { figure } from '../board/paint.js';
import { Stage } from '../board/stage.js';
import { sync } from '../engine/host.js';
import { CARDS } from '../games/index.js';
import { boardName } from '../games/names.js';
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { settings } from '../kit/preferences.js';
import { beginScreen, showScreen } from '../kit/screen.js';
import { showNotices } from './notices.js';
import { homeOffer } from './offer.js';
import { todayBox } from './today.js';

const t = translator('common');
const ways = translator('ways');

/**
 * @param {GameCard} game
 * @param {AbortSignal} signal
 */
function picture(game, signal) {
  const element = el('span', { class: 'card-art' });
  const stage = new Stage({
    element,
    signal,
    draw(pen) {
      const { width, height } = stage;
      figure(pen, { x: width / 2, y: height / 2 }, Math.min(width, height) / 3, () => game.drawCard(pen));
      return false;
    },
  });
  return element;
}

/**
 * @param {GameCard} game
 * @param {Card} card
 */
function nextBoard(game, card) {
  const { best, preset, daily, options } = card;
  const showsBest = best !== null && preset !== null && daily === null;
  const about = [boardName(game, card), showsBest && t('bestIs', { score: game.formatScore(best, options) })];
  return about.filter(Boolean).join(' · ');
}

/**
 * @param {GameCard} game
 * @param {Card | undefined} card
 * @param {boolean} isFirstVisit a newcomer is told what the game is, and not which board comes
 */
function caption(game, card, isFirstVisit) {
  const underWay = card?.underWay;
  return el(
    'span',
    { class: 'card-text' },
    el('strong', {}, game.name()),
    el('small', {}, card && (underWay || !isFirstVisit) ? nextBoard(game, card) : game.tagline()),
    el('span', { class: 'card-go' }, icon('play'), t(underWay ? 'continue' : 'play')),
  );
}

/**
 * The way to the last result, and to the next level unless the card itself leads to a level.
 * @param {GameCard} game
 * @param {Card} card
 * @param {NextLevel} [next]
 */
function sideSteps(game, card, next) {
  /** @param {import('../app/game.js').AnyCommand} command */
  const play = (command) => () => open({ screen: 'play', game: game.id, command });
  const label = t('lastResult', { game: game.name() });
  return el(
    'div',
    { class: 'card-steps' },
    card.hasResult &&
      button({ action: 'last-result', label, icon: 'trophy', look: 'round' }, play({ type: 'resume' })),
    next &&
      game.levelName &&
      next.number !== card.levelNumber &&
      button(
        { action: 'next-level', label: game.levelName(next.number), icon: 'map', look: 'tool' },
        play({ type: 'openWith', options: next.options }),
      ),
  );
}

/**
 * @param {GameCard} game
 * @param {Home} home
 * @param {AbortSignal} signal
 */
function gameCard(game, { games, today, finished }, signal) {
  const card = games.find((it) => it.game === game.id);
  const attributes = { class: 'card', type: 'button', 'data-game': game.id };
  const element = el('button', attributes, picture(game, signal), caption(game, card, finished === 0));
  element.addEventListener('click', () =>
    open({
      screen: 'play',
      game: game.id,
      command: card?.skipsDaily ? { type: 'openWith', options: card.options } : undefined,
    }),
  );
  const next = today?.nextLevels.find((level) => level.game === game.id);
  return el(
    'div',
    { class: 'card-holder', 'data-accent': game.id },
    element,
    card && finished > 0 && sideSteps(game, card, next),
  );
}

/**
 * A first visit has only Learn, and the way to bring progress from another device.
 * @param {Home} home
 * @param {boolean} offersToBring the offer above does that already
 */
function dock({ today, hasHistory }, offersToBring) {
  /** @type {(action: 'learn' | 'together' | 'progress' | 'sync', label: string) => HTMLElement} */
  const opener = (action, label) =>
    button({ action, label, icon: action, look: hasHistory ? 'tool' : 'quiet' }, () =>
      open({ screen: action }),
    );
  const due = today?.puzzles.due;
  const learn = opener('learn', due ? t('learnDue', { n: due }) : ways('learn'));
  if (!hasHistory)
    return el('div', { class: 'dock' }, learn, !offersToBring && opener('sync', t('bringProgress')));
  return el(
    'div',
    { class: 'dock' },
    learn,
    opener('together', ways('together')),
    opener('progress', t('progress')),
    opener('sync', t(sync ? 'sync' : 'backup')),
  );
}

/** It cannot say which game or whose, since only the engine reads a code. */
function showInvitation() {
  const signal = beginScreen();
  showScreen(
    'invitation',
    null,
    el('h1', {}, t('appName')),
    el('div', {}, ...CARDS.map((game) => el('div', { 'data-accent': game.id }, picture(game, signal)))),
    el('h2', {}, t('invited')),
    el('p', { role: 'status' }, t('opensSoon')),
  );
}

/** What a newcomer sees while the engine is still on its way. */
export function showEarlyScreen() {
  const empty = { games: [], today: null, finished: 0, hasHistory: false, notices: [], isSaving: false };
  if (/^#(?!bring).*9LVS/i.test(location.hash)) showInvitation();
  else showHome({ settings, ...empty });
  document.querySelector('main')?.toggleAttribute('data-early');
}

/** @param {Home} home */
export function showHome(home) {
  showNotices(home.notices);
  const signal = beginScreen();
  const { today, finished } = home;
  const offer = homeOffer(home);
  showScreen(
    'home',
    null,
    el(
      'header',
      {},
      el('h1', {}, t('appName')),
      button({ action: 'code', label: t('code'), icon: 'open', look: 'tool' }, () =>
        open({ screen: 'code' }),
      ),
      button({ action: 'settings', label: t('settings'), icon: 'settings', look: 'tool' }, () =>
        open({ screen: 'settings' }),
      ),
      finished === 0 && el('p', {}, t('motto')),
    ),
    offer,
    el('div', { class: 'cards' }, ...CARDS.map((game) => gameCard(game, home, signal))),
    today && finished > 0 && todayBox(today),
    dock(home, offer?.dataset.offer === 'bringOver'),
  );
}
