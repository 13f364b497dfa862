/** @import { AnyGame, AnyScene } from '../games/game.js' */
import { el, fill, setAttribute, setText } from '../kit/dom.js';
import { t } from './strings.js';

const MINUTE_MS = 60_000;

/**
 * The row of counters above a board.
 * @param {AnyGame} game
 * @param {AbortSignal} signal
 */
export function statsRow(game, signal, showsBest = true) {
  const element = el('div', { class: 'stats' });
  let timer = 0;
  let stirredAt = 0;
  /** Brings the seconds back to a clock that counts minutes. @type {(() => void) | null} */
  let wake = null;
  const stir = () => {
    stirredAt = performance.now();
    wake?.();
  };
  for (const type of ['pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, stir, { signal, capture: true });
  signal.addEventListener('abort', () => clearTimeout(timer));

  /**
   * @param {AnyScene} scene
   * @param {number} receivedAt the engine's clock is carried on from here, for display only
   */
  function show(scene, receivedAt = performance.now()) {
    const now = scene.clockRuns ? performance.now() : receivedAt;
    const elapsedMs = scene.elapsedMs + now - receivedAt;
    // Every tick wakes the web view, so a game that is left alone counts in minutes.
    const isLeftAlone = now - Math.max(receivedAt, stirredAt) >= MINUTE_MS;
    const tickMs = isLeftAlone ? MINUTE_MS : 1000;
    const minutes = isLeftAlone && t('minutes', { n: Math.floor(elapsedMs / MINUTE_MS) });
    wake = isLeftAlone ? () => show(scene, receivedAt) : null;
    const best = {
      id: 'best',
      label: t('best'),
      value: scene.best === null ? '–' : game.formatScore(scene.best),
    };
    const stats = [...game.stats({ ...scene, elapsedMs }), ...(showsBest ? [best] : [])];
    if (element.children.length !== stats.length) {
      fill(element, ...stats.map(() => el('p', {}, el('small'), el('b'))));
    }
    stats.forEach(({ id, label, value }, index) => {
      const holder = element.children[index];
      setAttribute(holder, 'data-stat', id);
      setText(holder.children[0], label);
      setText(holder.children[1], (id === 'time' && minutes) || value);
    });
    clearTimeout(timer);
    if (scene.clockRuns && stats.some(({ id }) => id === 'time')) {
      timer = setTimeout(() => show(scene, receivedAt), tickMs + 5 - (elapsedMs % tickMs));
    }
  }

  return { element, show };
}
