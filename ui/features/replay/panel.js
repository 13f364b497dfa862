// The panel that shows a finished game, move by move.

/** @import { RouteTo } from '../../app/route.js' */
/** @import { Frame } from '../../engine/types.js' */
import { arriveOnce } from '../../app/arrivals.js';
import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { statsRow } from '../../app/stats.js';
import { askProgress } from '../../engine/client.js';
import { gameById } from '../../games/index.js';
import { button } from '../../kit/button.js';
import { el, setText } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { sheetEvents, soleSheet } from '../../kit/sheet.js';
import { keepScreenOn } from '../../kit/wake-lock.js';
import { replayLink } from './link.js';
import { Playback } from './playback.js';
import { reviewOf } from './review.js';
import { transport } from './transport.js';

const common = translator('common');
const t = translator('progress');

const openPanel = soleSheet('replay');

/**
 * Sends the game as a challenge, or shows its verdicts once it has any.
 * @param {Playback} playback
 * @param {string} id of the game in the history
 */
function challengeButton(playback, id) {
  const { game, steps } = playback.frame;
  const kept = askProgress({ type: 'comparisons', id });
  async function press() {
    playback.stopAt(steps);
    const { scene } = await playback.link.seek({ step: steps });
    const played = { game, id, options: scene.options, isLive: scene.seat !== null };
    const [comparison, ...others] = [...(await kept)].reverse();
    open(
      comparison
        ? { screen: 'comparison', played, comparison, others }
        : { screen: 'challenge', played, scene },
    );
  }
  const label = common('challenge');
  const element = button({ action: 'challenge', label, icon: 'send', look: 'round' }, () =>
    press().catch(report),
  );
  kept.then(({ length }) => length > 0 && element.setAttribute('aria-label', common('compare')), report);
  return element;
}

/** @param {Playback} playback */
function shareAndPlayOn(playback) {
  /** @type {(act: (frame: Frame) => unknown) => () => unknown} */
  const withFrame = (act) => () => {
    playback.pause();
    playback.link.seek().then(act, report);
  };
  const share = withFrame(({ game, replay }) =>
    open({
      screen: 'share',
      subjects: { replay: { kind: 'watchedReplay', replay }, board: { kind: 'watchedBoard', replay } },
      files: { game, replay },
    }),
  );
  const playOn = withFrame(({ replay }) => arriveOnce({ kind: 'playOn', replay }));
  // A race forgives mines, so it is no game to go on with alone.
  const { game, scene } = playback.frame;
  if (scene.seat !== null && gameById(game).hasSecretBoard) return [];
  return [
    button({ action: 'share', label: t('share'), icon: 'share', look: 'round' }, share),
    button({ action: 'play-on', label: t('playOn'), look: 'primary' }, playOn),
  ];
}

/** @param {RouteTo<'replay'>} route */
export function show({ frame: first, source }) {
  const game = gameById(first.game);
  const { id = '', toReview = false } = source.kind === 'history' ? source : {};
  const sheet = openPanel();
  const { signal } = sheet;
  const playback = new Playback(first, replayLink(first, source), update, report);
  const board = game.mountReplay({ signal, playback, rename: sheet.rename });
  const stats = statsRow(game, signal, false);
  const told = el('p', { class: 'unseen', role: 'status' });
  const review = game.learning && reviewOf(game.learning, playback, signal, () => update(playback.frame));
  const controls = transport(playback, review, board);

  /** @param {Frame | null} before */
  function update(before) {
    if (signal.aborted) return;
    controls.show();
    if (before !== playback.frame) showFrame(before);
    const pointedOut = review?.show();
    board.mark?.(pointedOut?.cell);
  }

  /** @param {Frame | null} before */
  function showFrame(before) {
    const { scene, step } = playback.frame;
    board.show(scene, before?.scene ?? null);
    board.element.dataset.step = String(step);
    stats.show({ ...scene, clockRuns: false });
    const move = playback.isPlaying ? '' : game.announce?.(scene);
    setText(told, scene.ending ? game.verdict(scene).title : (move ?? ''));
  }

  // A live race has two runs to compare.
  const hasOwnRun = !first.scene.hasTwoPlayers || game.hasSecretBoard;
  const challenge = id && first.own && hasOwnRun && challengeButton(playback, id);
  sheet.element.dataset.accent = game.id;
  sheet.element.addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.target instanceof HTMLInputElement) return;
    if (by) playback.step(by);
    else if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) controls.toggle.click();
  });
  sheet.show(
    t(first.own ? 'replay' : 'sharedReplay'),
    stats.element,
    board.element,
    controls.element,
    el('div', { class: 'actions' }, board.viewTool, challenge, ...shareAndPlayOn(playback)),
    told,
  );
  update(null);
  if (!toReview) playback.play();
  if (first.reviewCosts === false) review?.load(toReview);
  keepScreenOn(signal, () => playback.isPlaying);
  const pause = () => playback.pause();
  signal.addEventListener('abort', pause);
  sheetEvents.addEventListener('change', pause, { signal });
  document.addEventListener('visibilitychange', pause, { signal });
}
