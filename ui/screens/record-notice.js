/** @import { AnyGame, AnyScene } from '../games/game.js' */
import { el, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';

const t = translator('common');

/**
 * The line above the tools. It says which help would stop this game from setting a record.
 * @param {AnyGame} game
 */
export function recordNotice(game) {
  const element = el('p', { class: 'stake' });
  /** @param {AnyScene} scene */
  function show({ assisted, isRanked, ending }) {
    const state = ending ? 'none' : assisted ? 'assisted' : isRanked ? 'record' : 'unranked';
    element.dataset.stake = state;
    setText(element, state === 'none' ? '' : state === 'record' ? game.helpCosts() : t(state));
  }
  return { element, show };
}
