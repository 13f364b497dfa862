/** @import { AnyGame, AnyScene } from '../games/game.js' */
import { el, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { dareOf } from '../together/words.js';

const t = translator('common');

/**
 * The line above the tools. It says which help would stop this game from setting a record.
 * @param {AnyGame} game
 */
export function recordNotice(game) {
  const element = el('p', { class: 'stake' });
  /** @param {AnyScene} scene */
  function show({ assisted, isRanked, isShared, ending, challenge, options }) {
    const state = ending || isShared ? 'none' : assisted ? 'assisted' : isRanked ? 'record' : 'unranked';
    element.dataset.stake = state;
    if (state === 'unranked' && challenge) setText(element, dareOf(game, options, challenge));
    else setText(element, state === 'none' ? '' : state === 'record' ? game.helpCosts(options) : t(state));
  }
  return { element, show };
}
