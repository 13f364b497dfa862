// The result of a game: one figure, one sentence that judges it, and review, share and next.

/** @import { Ending } from '../../engine/types.js' */
/** @import { AnyGame, AnyScene, AnySession, Debrief, Verdict } from '../../app/game.js' */

import { arriveOnce } from '../../app/arrivals.js';
import { report } from '../../app/errors.js';
import { nextMedal } from '../../app/medals.js';
import { open } from '../../app/routes.js';
import { challengeVerdict } from '../../app/sides.js';
import { medalPicture } from '../../art/medal.js';
import { button } from '../../kit/button.js';
import { el, setText, topSheet } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { starRow } from '../../kit/stars.js';
import { earnedLine } from './earned.js';

const common = translator('common');
const t = translator('result');

/** A loss in fewer moves than this is nothing to post. */
const MOVES_WORTH_SHARING = 4;

/** @typedef {AnyScene & { ending: Ending }} Ended */

/**
 * @param {AnyGame} game
 * @param {Ended} scene
 */
function againstTheBest(game, { assisted, best, isRanked, options, ending: { isBest, beaten, score } }) {
  /** @param {number} it */
  const named = (it) => ({ score: game.formatScore(it, options) });
  if (isBest) return beaten === null ? t('firstBest') : t('beatBest', named(beaten));
  if (!isRanked) return common('unranked');
  if (assisted) return t(game.hasSecretBoard ? 'helpedOrSeen' : 'helped');
  return best === null ? t('noBest') : t(best === score ? 'equalsBest' : 'shortOfBest', named(best));
}

/**
 * A daily board is judged by its medals, and any other by its game, or else against the best.
 * @param {AnyGame} game
 * @param {Ended} scene
 * @param {Verdict} verdict
 */
function judgement(game, scene, { detail }) {
  const { medals, challenge, ending } = scene;
  const next = medals && !challenge && ending.score !== null && nextMedal(game, medals, ending.medal);
  return next ? t('nextMedal', { next }) : detail || againstTheBest(game, scene);
}

/**
 * @param {AnyGame} game
 * @param {Ended} scene
 * @param {Verdict} verdict
 */
function prize(
  game,
  { assisted, options, hasTwoPlayers, ending: { score, stars, medal, isBest } },
  { figure },
) {
  const mark = isBest ? t('best') : assisted && !hasTwoPlayers && common('assisted');
  return el(
    'div',
    { class: 'prize' },
    medal ? medalPicture(medal) : stars !== null && starRow(stars),
    el('b', {}, figure ?? (score !== null && game.formatScore(score, options))),
    mark && el('small', { class: isBest ? 'record new' : 'record' }, mark),
  );
}

/**
 * @param {Ended} scene
 * @param {AnySession['send']} send
 * @param {string} [next]
 */
function nextButton({ challenge, daily, medals, ending: { hasNext, medal, score } }, send, next) {
  const look = 'primary';
  const canDoBetter = daily
    ? medals && (medal !== 'gold' || score === null)
    : challenge && challenge.lead <= 0;
  if (canDoBetter)
    return button({ action: 'retry', label: common('retry'), look }, () => send({ type: 'restart' }));
  if (daily)
    return button({ action: 'daily', label: common('dailyBoards'), look }, () =>
      open({ screen: 'daily', day: daily }),
    );
  const label = hasNext ? (next ?? t('next')) : t(challenge ? 'newGame' : 'again');
  return button({ action: 'again', label, look, shortcut: 'N' }, () => send({ type: 'new' }));
}

/**
 * @param {AnyGame} game
 * @param {Ended} scene
 */
function shareButton(game, scene) {
  const { challenge, options, moves, hasTwoPlayers, ending } = scene;
  const isWorthIt =
    ending.score === null ? moves >= MOVES_WORTH_SHARING : ending.score > 0 || ending.outcome === 'won';
  if (hasTwoPlayers || !(challenge || isWorthIt)) return null;
  const played = { game: game.id, id: ending.id, options };
  return button(
    { action: 'challenge', label: common(challenge ? 'compare' : 'share'), icon: 'send', look: 'tool' },
    () =>
      open(
        challenge
          ? { screen: 'comparison', played, comparison: challenge }
          : { screen: 'challenge', played, scene },
      ),
  );
}

/**
 * @param {AnyGame} game
 * @param {Ended} scene
 * @param {object} parts
 * @param {Promise<Debrief | null> | undefined} parts.debrief shown when it comes, so the panel never waits
 * @param {boolean} parts.isFresh the game has only just ended
 * @param {AnySession['send']} parts.send
 */
export function resultPanel(game, scene, { debrief, isFresh, send }) {
  const { challenge, options, ending } = scene;
  const own = game.verdict(scene);
  const verdict = challenge ? { ...own, ...challengeVerdict(game, options, challenge) } : own;
  const detail = el('p', { class: 'detail' }, judgement(game, scene, verdict));
  const label = common(game.learning ? 'review' : 'replay');
  const review = button(
    { action: 'review-game', label, icon: game.learning ? 'review' : 'replay', look: 'tool' },
    () => arriveOnce({ kind: 'history', id: ending.id, toReview: Boolean(game.learning) }),
  );
  debrief?.then((more) => {
    if (more?.detail && !challenge) setText(detail, more.detail);
    if (more?.action) review.replaceWith(more.action);
  });
  const share = shareButton(game, scene);
  if (challenge && isFresh && !topSheet()) share?.click();
  const words = el('div', { class: 'verdict' }, el('h2', {}, verdict.title), detail);
  earnedLine(game, isFresh, () => words.isConnected).then((line) => line && words.append(line), report);
  return el(
    'section',
    {
      class: 'result',
      'data-outcome': typeof ending.outcome === 'string' ? ending.outcome : 'winner',
      'data-assisted': `${scene.assisted}`,
      'data-best': `${ending.isBest}`,
      'data-perfect': Boolean(verdict.isPerfect),
    },
    el('div', { class: 'summary', tabindex: 0 }, prize(game, scene, verdict), words),
    el('div', { class: 'actions' }, review, share, nextButton(scene, send, verdict.next)),
  );
}
