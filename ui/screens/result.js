/** @import { Ending } from '../engine/types.js' */
/** @import { AnyGame, AnyScene } from '../games/game.js' */
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { t } from './strings.js';

/**
 * @param {AnyGame} game
 * @param {AnyScene} scene
 * @param {Ending} ending
 * @param {() => void} playAgain
 */
export function resultPanel(game, scene, { outcome, isBest }, playAgain) {
  const { title, detail } = game.verdict(scene);
  const best = scene.best !== null && t('bestIs', { score: game.formatScore(scene.best) });
  const record = isBest
    ? el('p', { class: 'record new' }, icon('star'), t('newBest'))
    : el('p', { class: 'record' }, [best, scene.assisted && t('assisted')].filter(Boolean).join(' · '));
  return el(
    'section',
    {
      class: 'result',
      'data-outcome': outcome,
      'data-assisted': `${scene.assisted}`,
      'data-best': `${isBest}`,
    },
    el('div', {}, el('h2', {}, title), el('p', {}, detail), record),
    button({ action: 'again', label: t('again'), look: 'primary', shortcut: 'N' }, playAgain),
  );
}
