/** @import { Ending } from '../engine/types.js' */
/** @import { AnyGame, AnyScene, Debrief } from '../games/game.js' */
import { medalPicture } from '../art/medal.js';
import { button } from '../kit/button.js';
import { el, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { starRow } from '../kit/stars.js';
import { nextMedal } from '../progress/medals.js';
import { earnedLine } from './earned.js';
import { report } from './errors.js';

const t = translator('common');

/**
 * How the game compares with the best, or on a daily board with the next medal.
 * @param {AnyGame} game
 * @param {AnyScene & { ending: Ending }} scene
 */
function recordLine(game, { assisted, best, medals, ending: { isBest, beaten, medal } }) {
  if (isBest) {
    const words = beaten === null ? t('newBest') : t('newBestOver', { score: game.formatScore(beaten) });
    return el('p', { class: 'record new' }, words);
  }
  const toBeat =
    (medals && !assisted && nextMedal(game, medals, medal)) ||
    (best !== null && t('bestIs', { score: game.formatScore(best) }));
  return el('p', { class: 'record' }, [toBeat, assisted && t('assisted')].filter(Boolean).join(' · '));
}

/**
 * @param {AnyGame} game
 * @param {Ending} ending
 */
function prize(game, { score, stars, medal }) {
  return (
    score !== null &&
    el(
      'div',
      { class: 'prize' },
      medal ? medalPicture(medal) : stars !== null && starRow(stars),
      el('b', {}, game.formatScore(score)),
    )
  );
}

/**
 * @param {AnyGame} game
 * @param {AnyScene & { ending: Ending }} scene
 * @param {object} parts
 * @param {Promise<Debrief | null> | undefined} parts.debrief shown when it comes, so the panel never waits
 * @param {HTMLElement} parts.tools
 * @param {boolean} parts.isFresh the game has only just ended
 * @param {() => void} parts.playAgain
 */
export function resultPanel(game, scene, { debrief, tools, isFresh, playAgain }) {
  const { outcome, isBest, hasNext } = scene.ending;
  const verdict = game.verdict(scene);
  const detail = el('p', { class: 'detail' }, verdict.detail);
  const next = scene.daily
    ? button({ action: 'daily', label: t('dailyBoards'), look: 'primary' }, async () =>
        (await import('../progress/daily.js')).openDaily(scene.daily),
      )
    : button(
        { action: 'again', label: t(hasNext ? 'next' : 'again'), look: 'primary', shortcut: 'N' },
        playAgain,
      );
  debrief?.then((more) => {
    if (more?.detail) setText(detail, more.detail);
    if (more?.action) next.before(more.action);
  });
  const words = el('div', { class: 'verdict' }, el('h2', {}, verdict.title), detail, recordLine(game, scene));
  earnedLine(game, isFresh, () => words.isConnected).then((line) => line && words.append(line), report);
  return el(
    'section',
    {
      class: 'result',
      'data-outcome': typeof outcome === 'string' ? outcome : 'winner',
      'data-assisted': `${scene.assisted}`,
      'data-best': `${isBest}`,
    },
    el('div', { class: 'summary' }, prize(game, scene.ending), words),
    el('div', { class: 'actions' }, tools, next),
  );
}
