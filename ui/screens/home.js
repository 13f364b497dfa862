/** @import { Card } from '../engine/types.js' */
/** @import { AnyGame } from '../games/game.js' */
import { figure } from '../board/paint.js';
import { Stage } from '../board/stage.js';
import { sync } from '../engine/host.js';
import { GAMES } from '../games/index.js';
import { button, oneAtATime } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { report } from './errors.js';
import { beginScreen, showScreen } from './screen.js';
import { t } from './strings.js';

/**
 * @param {AnyGame} game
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
 * @param {AnyGame} game
 * @param {Card} card
 */
function caption(game, { underWay, preset, best }) {
  const presetName = preset ? game.presetName(preset) : t('custom');
  const record = best === null ? presetName : t('bestIs', { score: game.formatScore(best) });
  const go = el('span', { class: 'card-go' }, icon('play'), t(underWay ? 'continue' : 'play'));
  return el(
    'span',
    { class: 'card-text' },
    el('strong', {}, game.name()),
    el('span', { class: 'card-tagline' }, game.tagline()),
    el('span', { class: 'card-foot' }, go, el('small', {}, record)),
  );
}

/** Each is loaded when it is first opened, which keeps it out of the start-up. */
const PANELS = {
  daily: async () => (await import('../progress/daily.js')).openDaily(),
  progress: async () => (await import('../progress/statistics.js')).openProgress(),
  history: async () => (await import('../progress/history.js')).openHistory(),
  code: async () => (await import('../sharing/redeem.js')).openRedeem(),
  sync: async () => (await import('../sync/devices.js')).openDevices(),
};

const openSettings = async () => (await import('./settings.js')).openSettings();

const openPanel = oneAtATime((/** @type {() => Promise<unknown>} */ panel) => panel().catch(report));

function panelDock() {
  const tools = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS)).map((action) => {
    const label = t(action === 'sync' && !sync ? 'backup' : action);
    return button({ action, label, icon: action, look: 'tool' }, () => openPanel(PANELS[action]));
  });
  return el('div', { class: 'dock' }, ...tools);
}

/**
 * @param {Card[]} cards
 * @param {(game: AnyGame) => void} open
 */
export function showHome(cards, open) {
  const signal = beginScreen();
  const buttons = GAMES.map((game) => {
    const card = cards.find((card) => card.game === game.id);
    const attributes = { class: 'card', type: 'button', 'data-game': game.id, 'data-accent': game.id };
    const element = el('button', attributes, picture(game, signal), card && caption(game, card));
    element.addEventListener('click', () => open(game));
    return element;
  });
  const title = el('div', {}, el('h1', {}, t('appName')), el('p', {}, t('motto')));
  showScreen(
    'home',
    null,
    el(
      'header',
      {},
      title,
      button({ action: 'settings', label: t('settings'), icon: 'settings', look: 'round' }, () =>
        openPanel(openSettings),
      ),
    ),
    el('div', { class: 'cards' }, ...buttons),
    panelDock(),
  );
}
