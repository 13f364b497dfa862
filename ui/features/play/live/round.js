// One round between two friends, and its result.

/** @import { LiveRound, LiveScene } from '../../../engine/types.js' */
/** @import { LiveSession } from '../../../app/game.js' */
import { otherName } from '../../../app/sides.js';
import { showStats } from '../../../app/stats.js';
import { scenery } from '../../../art/scenery.js';
import { prefersReducedMotion } from '../../../board/motion.js';
import { gameById } from '../../../games/index.js';
import { button, pressShortcut } from '../../../kit/button.js';
import { el, fill, setAttribute, setText, topSheet } from '../../../kit/dom.js';
import { translator } from '../../../kit/language.js';
import { showScreen } from '../../../kit/screen.js';
import { giveFeedback } from '../feedback.js';
import { twoLanes } from '../race.js';
import { describeWishes, header, reconnectButton, scoreStats, trouble } from './parts.js';

const t = translator('live');

/** @typedef {LiveScene & { round: LiveRound }} InRound */

/** @param {number} ms */
const seconds = (ms) => Math.ceil(ms / 1000);

/**
 * @param {() => InRound} current
 * @param {import('./screen.js').Meeting} meeting
 */
function resultPanel(current, { send, toLobby }) {
  const { round, wins } = current();
  const outcome = /** @type {'won' | 'lost' | 'draw'} */ (round.scene.ending?.outcome);
  const detail = el('p', { class: 'detail' });
  const again = button({ action: 'again', label: '', look: 'primary', shortcut: 'N' }, () =>
    send({ type: 'wish', choice: current().wishes[1 - current().seat] ?? round.choice }),
  );
  const other = button({ action: 'lobby', label: t('otherGame'), icon: 'together', look: 'tool' }, toLobby);
  const reconnect = reconnectButton();
  const element = el(
    'section',
    { class: 'result', 'data-outcome': outcome },
    el(
      'div',
      { class: 'summary', tabindex: 0 },
      el('div', { class: 'prize' }, el('b', {}, wins.join('–'))),
      el(
        'div',
        { class: 'verdict' },
        el('h2', {}, t(`${outcome}Round`, { who: otherName(current()) })),
        detail,
      ),
    ),
    el('div', { class: 'actions' }, other, again, reconnect.element),
  );
  again.removeAttribute('title');
  function show() {
    const live = current();
    const theirs = live.wishes[1 - live.seat];
    reconnect.show(live);
    again.hidden = !reconnect.element.hidden;
    again.disabled = Boolean(live.wishes[live.seat]) && !theirs;
    const givenUp = round.isGivenUp && t(`${outcome}ByGivingUp`, { who: otherName(live) });
    setText(detail, trouble(live) || describeWishes(live) || givenUp || '');
    setText(again.children[0], t(theirs && theirs.game !== round.choice.game ? 'play' : 'rematch'));
  }
  return { element, show };
}

/** Whether this side has finished its race. @param {InRound} live */
const isDone = ({ round, seat }) => round.race?.cleared[seat] === 100;

/**
 * What the line under the board says instead of the game's own guidance, or `''`.
 * @param {InRound} live
 */
function interruption(live) {
  const { race, countdownMs } = live.round;
  if (live.contact === 'together' && isDone(live)) return t('finished', { who: otherName(live) });
  if (live.contact !== 'together' || countdownMs || !race?.waitMs) return trouble(live);
  return t(race.isPenalty ? 'penalty' : 'headStart', { who: otherName(live) });
}

/**
 * @param {LiveScene} first
 * @param {import('./screen.js').Meeting} meeting
 * @returns {(live: LiveScene) => void}
 */
export function showRound(first, meeting) {
  const { signal, send, leave } = meeting;
  let live = /** @type {InRound} */ (first);
  const game = gameById(live.round.choice.game);
  /** @type {LiveSession<unknown, unknown, unknown>} */
  const session = {
    scene: live.round.scene,
    signal,
    send: async (command) => command.type === 'play' && send({ type: 'play', action: command.action }),
    tick: () => send({ type: 'tick' }),
    ask: async () => null,
    bookmark() {},
    say() {},
    reword: showWords,
  };
  const board = (game.live?.mount ?? game.mount)(session);
  const [stats, lanes, reconnect] = [el('div', { class: 'stats' }), twoLanes(), reconnectButton()];
  const [status, count] = [
    el('p', { class: 'status', role: 'status' }),
    el('p', { class: 'count', role: 'timer' }),
  ];
  const announcement = el('p', { class: 'unseen', role: 'status' });
  const outcome = el('div', { class: 'outcome', role: 'status' });
  const guidance = el('div', { class: 'guidance' }, el('div', { class: 'message' }, status), board.controls);
  const underWay = el('div', { class: 'under-way' }, board.viewTool, guidance);
  board.element.append(el('div', { class: 'curtain' }, count));
  showScreen(
    'play',
    game.id,
    header(game.name(), leave),
    stats,
    el('div', { class: 'backdrop' }, scenery(game.place(session.scene))),
    live.round.race ? lanes.element : board.banner,
    board.element,
    el('div', { class: 'panel' }, underWay, outcome, announcement),
    el(
      'div',
      { class: 'tools' },
      el('div', { class: 'dock' }, ...(board.liveTools ?? []), reconnect.element),
    ),
  );
  const main = /** @type {HTMLElement} */ (stats.closest('main'));
  main.classList.add('live');
  board.show(null, 'open');
  /** @type {ReturnType<typeof resultPanel> | undefined} */
  let result;

  function showWords() {
    const { scene, race, countdownMs } = live.round;
    const waitMs = countdownMs === null ? 0 : countdownMs || (race?.waitMs ?? 0);
    showStats(stats, [...scoreStats(live), ...(game.live?.stats?.(scene) ?? [])]);
    setText(status, interruption(live) || (game.live?.status(scene, otherName(live), board.mode) ?? ''));
    setText(count, waitMs > 0 ? String(seconds(waitMs)) : '');
    setAttribute(main, 'data-contact', live.contact);
    setAttribute(main, 'data-paused', scene.paused);
    // A wait would cost nothing if it could be spent on thinking.
    board.element.classList.toggle(
      'covered',
      Boolean(race) && scene.paused && !scene.ending && !isDone(live),
    );
    if (race) lanes.show(otherName(live), race.cleared[live.seat], race.cleared[1 - live.seat]);
    reconnect.show(live);
    result?.show();
  }

  function showResult() {
    if (signal.aborted) return;
    result = resultPanel(() => live, meeting);
    underWay.hidden = true;
    main.classList.add('ended');
    fill(outcome, result.element);
    result.show();
  }

  addEventListener(
    'keydown',
    (event) => {
      const isForBoard = !topSheet() && !event.altKey && !event.ctrlKey && !event.metaKey;
      const isForButton = ['Enter', ' '].includes(event.key) && document.activeElement?.matches('button');
      if (isForBoard && !isForButton && (board.key(event) || pressShortcut(event))) event.preventDefault();
    },
    { signal },
  );

  return (next) => {
    const before = session.scene;
    live = /** @type {InRound} */ (next);
    session.scene = live.round.scene;
    const { moves, paused, ending } = session.scene;
    const hasEnded = Boolean(ending) && !before.ending;
    if (moves !== before.moves || paused !== before.paused || hasEnded) board.show(before, 'play');
    if (moves !== before.moves || hasEnded) {
      giveFeedback(game, before, session.scene);
      setText(announcement, game.announce?.(session.scene) ?? '');
    }
    if (hasEnded) setTimeout(showResult, prefersReducedMotion() ? 0 : board.endingMs);
    showWords();
  };
}
