/** @import { Card, Home } from '../engine/types.js' */
/** @import { GameCard } from '../games/game.js' */
import { figure } from '../board/paint.js';
import { Stage } from '../board/stage.js';
import { sync } from '../engine/host.js';
import { CARDS } from '../games/index.js';
import { boardName } from '../games/names.js';
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { applySettings } from '../kit/preferences.js';
import { showNotices } from './notices.js';
import { homeOffer } from './offer.js';
import { beginScreen, showScreen } from './screen.js';

const t = translator('common');

const DOCK = /** @type {const} */ (['daily', 'progress', 'history', 'code', 'sync']);

/** @typedef {(typeof DOCK)[number] | 'settings'} Panel */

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
function caption(game, card) {
  const { underWay, best, preset, daily } = card;
  const showsBest = best !== null && preset !== null && daily === null;
  const record = showsBest ? t('bestIs', { score: game.formatScore(best) }) : boardName(game, card);
  const go = el('span', { class: 'card-go' }, icon('play'), t(underWay ? 'continue' : 'play'));
  return el(
    'span',
    { class: 'card-text' },
    el('strong', {}, game.name()),
    el('span', { class: 'card-tagline' }, game.tagline()),
    el('span', { class: 'card-foot' }, go, el('small', {}, record)),
  );
}

/**
 * @param {Home} home
 * @param {{ openGame(id: string): unknown, openPanel(name: Panel): unknown }} choices
 */
export function showHome(home, { openGame, openPanel }) {
  applySettings(home.settings);
  showNotices(home.notices);
  const signal = beginScreen();
  const buttons = CARDS.map((game) => {
    const card = home.games.find((card) => card.game === game.id);
    const attributes = { class: 'card', type: 'button', 'data-game': game.id, 'data-accent': game.id };
    const element = el('button', attributes, picture(game, signal), card && caption(game, card));
    element.addEventListener('click', () => openGame(game.id));
    return element;
  });
  /**
   * @param {Panel} action
   * @param {'tool' | 'round'} look
   */
  const opener = (action, look) => {
    const label = t(action === 'sync' && !sync ? 'backup' : action);
    return button({ action, label, icon: action, look }, () => openPanel(action));
  };
  const title = el('div', {}, el('h1', {}, t('appName')), el('p', {}, t('motto')));
  showScreen(
    'home',
    null,
    el('header', {}, title, opener('settings', 'round')),
    homeOffer(home, () => openPanel('sync')),
    el('div', { class: 'cards' }, ...buttons),
    el('div', { class: 'dock' }, ...DOCK.map((action) => opener(action, 'tool'))),
  );
}
