import { withRunningClock } from '../../app/running-clock.js';
import { friendName } from '../../app/sides.js';
import { el, setAttribute, setText } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';

const t = translator('together');

/** @param {'yours' | 'theirs'} side */
function lane(side) {
  const [name, bar] = [el('span', { class: 'race-name' }), el('progress', { max: 100 })];
  return { name, bar, element: el('label', { 'data-lane': side }, name, bar) };
}

/** Two bars, for how much of a board each side has cleared. */
export function twoLanes() {
  const [yours, theirs] = [lane('yours'), lane('theirs')];
  return {
    element: el('div', { class: 'race' }, yours.element, theirs.element),
    /** @type {(friend: string, own: number, other: number) => void} */
    show(friend, own, other) {
      setText(yours.name, t('you'));
      setText(theirs.name, friend);
      setAttribute(yours.bar, 'value', own);
      setAttribute(theirs.bar, 'value', other);
    },
  };
}

/**
 * How much of a hidden board the player has cleared, beside how much the friend had by then.
 * @param {AbortSignal} signal
 */
export function raceLanes(signal) {
  const { element, show: showLanes } = twoLanes();
  const show = withRunningClock(signal, ({ challenge, paceMs, elapsedMs }) => {
    element.hidden = !challenge || paceMs.length === 0;
    if (!challenge || element.hidden) return;
    const passed = paceMs.filter((ms) => ms <= elapsedMs).length;
    showLanes(friendName(challenge), challenge.yours.cleared ?? 0, passed);
    return paceMs[passed];
  });
  return { element, show };
}
