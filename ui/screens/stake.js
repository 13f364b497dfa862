/** @import { AnyGame, AnyScene } from '../games/game.js' */
import { el, setText } from '../kit/dom.js';
import { translator } from '../kit/language.js';

const t = translator('common');

/**
 * The line over the tools, which says what would cost the record before the player takes it.
 * @param {AnyGame} game
 */
export function stakeLine(game) {
  const element = el('p', { class: 'stake' });
  /** @param {AnyScene} scene */
  function show({ assisted, isRanked, ending }) {
    const stake = ending ? 'none' : assisted ? 'assisted' : isRanked ? 'record' : 'unranked';
    element.dataset.stake = stake;
    setText(element, stake === 'none' ? '' : stake === 'record' ? game.helpCosts() : t(stake));
  }
  return { element, show };
}
