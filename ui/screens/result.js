/** @import { Ending } from '../engine/types.js' */
/** @import { AnyGame, AnyScene, Debrief } from '../games/game.js' */
import { button } from '../kit/button.js';
import { el, setText } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { starRow } from '../kit/stars.js';

const t = translator('common');

/**
 * @param {AnyGame} game
 * @param {AnyScene} scene
 * @param {Ending} ending
 */
function recordLine(game, scene, { isBest, stars }) {
  const earned = stars !== null && starRow(stars);
  if (isBest) return el('p', { class: 'record new' }, earned || icon('star'), t('newBest'));
  const best = scene.best !== null && t('bestIs', { score: game.formatScore(scene.best) });
  return el(
    'p',
    { class: 'record' },
    earned,
    [best, scene.assisted && t('assisted')].filter(Boolean).join(' · '),
  );
}

/**
 * @param {AnyGame} game
 * @param {AnyScene & { ending: Ending }} scene
 * @param {Promise<Debrief | null> | undefined} debrief shown when it comes, so the panel never waits
 * @param {() => void} playAgain
 */
export function resultPanel(game, scene, debrief, playAgain) {
  const { outcome, isBest, hasNext } = scene.ending;
  const verdict = game.verdict(scene);
  const detail = el('p', { class: 'detail' }, verdict.detail);
  const label = t(hasNext ? 'next' : 'again');
  const actions = el(
    'div',
    { class: 'actions' },
    scene.daily
      ? button({ action: 'daily', label: t('dailyBoards'), look: 'primary' }, async () =>
          (await import('../progress/daily.js')).openDaily(scene.daily),
        )
      : button({ action: 'again', label, look: 'primary', shortcut: 'N' }, playAgain),
  );
  debrief?.then((more) => {
    if (more?.detail) setText(detail, more.detail);
    if (more?.action) actions.prepend(more.action);
  });
  return el(
    'section',
    {
      class: 'result',
      'data-outcome': typeof outcome === 'string' ? outcome : 'winner',
      'data-assisted': `${scene.assisted}`,
      'data-best': `${isBest}`,
    },
    el('div', {}, el('h2', {}, verdict.title), detail, recordLine(game, scene, scene.ending)),
    actions,
  );
}
