// The screen of two friends on two devices. It shows the lobby or a round, and tells the engine that it is in view.

/** @import { LiveCommand, LiveScene } from '../../../engine/types.js' */
import { report } from '../../../app/errors.js';
import { askLive } from '../../../engine/client.js';
import { onScene } from '../../../engine/host.js';
import { button } from '../../../kit/button.js';
import { el, topSheet } from '../../../kit/dom.js';
import { translator } from '../../../kit/language.js';
import { beginScreen } from '../../../kit/screen.js';
import { openSheet, sheetEvents } from '../../../kit/sheet.js';
import { wakeSound } from '../../../kit/sound.js';
import { keepScreenOn } from '../../../kit/wake-lock.js';
import { showLobby } from './lobby.js';
import { showRound } from './round.js';

/**
 * What the lobby and a round are given.
 * @typedef {object} Meeting
 * @property {AbortSignal} signal aborts when the lobby or the round goes
 * @property {(command: LiveCommand) => Promise<boolean>} send resolves, once the scene is shown, to whether it was taken
 * @property {() => void} leave
 * @property {() => void} toLobby
 */

const t = translator('live');

const WATCH_MS = 250;

/** @param {() => void} leave */
export function showLive(leave) {
  const signal = beginScreen();
  /** @type {LiveScene | undefined} */
  let live;
  /** The round on the screen, or `null` in the lobby. @type {{ key: string | null, end(): void, show(live: LiveScene): void } | undefined} */
  let view;
  /** The round whose result the player has left. */
  let leftKey = '';
  let timer = 0;

  /** @param {LiveScene} next */
  function take(next) {
    if (signal.aborted || next.serial < (live?.serial ?? 0)) return;
    live = next;
    const { round } = next;
    const isPast = round?.scene.ending && (round.key === leftKey || round.key !== view?.key);
    const key = round && !isPast ? round.key : null;
    if (view?.key !== key) {
      view?.end();
      const lifetime = new AbortController();
      const meeting = { signal: lifetime.signal, send, leave: askToLeave, toLobby };
      view = { key, end: () => lifetime.abort(), show: (key ? showRound : showLobby)(next, meeting) };
    }
    view.show(next);
  }

  /** Meeting again takes new codes, so a slip must not end a round. The question pauses both sides. */
  function askToLeave() {
    if (!live?.round || live.round.scene.ending || !['together', 'paused', 'away'].includes(live.contact))
      return leave();
    const sheet = openSheet();
    const giveUp = button({ action: 'give-up', label: t('giveUp') }, async () => {
      if (!live?.round?.scene.ending) await send({ type: 'giveUp' });
      sheet.close();
    });
    sheet.show(
      t('paused'),
      el('p', { class: 'prose' }, t('leaving')),
      el(
        'div',
        { class: 'actions pinned' },
        button({ action: 'leave', label: t('leave') }, leave),
        giveUp,
        button({ action: 'go-on', label: t('goOn'), look: 'primary' }, sheet.close),
      ),
    );
  }

  function toLobby() {
    leftKey = view?.key ?? '';
    if (live) take(live);
  }

  /** @type {Meeting['send']} */
  const send = (command) => askLive(command).then((next) => Boolean(take(next) ?? true), report);

  async function watch() {
    clearTimeout(timer);
    if (signal.aborted) return;
    await send({ type: 'watch', isAway: document.hidden || Boolean(topSheet()) });
    // It also wakes just as a countdown or a wait ends.
    const waits = [live?.round?.countdownMs, live?.round?.race?.waitMs].map((ms) => ms || WATCH_MS);
    clearTimeout(timer);
    timer = setTimeout(watch, Math.min(WATCH_MS, ...waits));
  }

  onScene(({ game, scene }) => game === 'live' && take(/** @type {any} */ (scene)), signal);
  document.addEventListener('visibilitychange', watch, { signal });
  sheetEvents.addEventListener('change', watch, { signal });
  addEventListener('pointerup', wakeSound, { signal });
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || topSheet()) return;
      // Or the same press would close the question.
      event.preventDefault();
      askToLeave();
    },
    { signal },
  );
  signal.addEventListener('abort', () => view?.end());
  keepScreenOn(signal);
  watch();
}
