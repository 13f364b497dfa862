/** @import { AnyScene } from '../games/game.js' */
import { el, setAttribute, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { friendName } from './words.js';

const t = translator('together');

/** @param {'yours' | 'theirs'} side */
function lane(side) {
  const [name, bar] = [el('span', { class: 'race-name' }), el('progress', { max: 100 })];
  return { name, bar, element: el('label', { 'data-lane': side }, name, bar) };
}

/**
 * How much of a hidden board the player has cleared, beside how much the friend had by then.
 * @param {AbortSignal} signal
 */
export function raceLanes(signal) {
  const [yours, theirs] = [lane('yours'), lane('theirs')];
  const element = el('div', { class: 'race' }, yours.element, theirs.element);
  let timer = 0;
  signal.addEventListener('abort', () => clearTimeout(timer));

  /**
   * @param {AnyScene} scene
   * @param {number} receivedAt when the scene arrived; the clock counts on from then
   */
  function show(scene, receivedAt = performance.now()) {
    const { challenge, clockRuns } = scene;
    clearTimeout(timer);
    element.hidden = !challenge?.paceMs.length;
    if (!challenge || element.hidden) return;
    const elapsedMs = scene.elapsedMs + (clockRuns ? performance.now() - receivedAt : 0);
    const passed = challenge.paceMs.filter((ms) => ms <= elapsedMs).length;
    setText(yours.name, t('you'));
    setText(theirs.name, friendName(challenge));
    setAttribute(yours.bar, 'value', challenge.yours.cleared ?? 0);
    setAttribute(theirs.bar, 'value', passed);
    if (clockRuns && passed < challenge.paceMs.length)
      timer = setTimeout(() => show(scene, receivedAt), challenge.paceMs[passed] - elapsedMs + 1);
  }

  return { element, show };
}
