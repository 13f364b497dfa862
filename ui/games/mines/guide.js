/** @import { MinesOptions, MinesView } from '../../engine/types.js' */
/** @import { Guide } from '../../app/game.js' */

import { byInput, hasMouseOrKeys } from '../../kit/input.js';
import { sentences, translator } from '../../kit/language.js';
import { howToDig, howToFlag, inGame } from './gestures.js';

const name = translator('mines');
const t = translator('mines.guide');

/**
 * Whether a cell has been dug. The count of moves includes flags, so it cannot say.
 * @param {MinesView} view
 */
export const hasDug = ({ cells }) => cells.some((row) => /\d/.test(row));

/** @type {Guide<MinesOptions, MinesView>} */
export const guide = {
  tip({ view, options }, mode) {
    if (!hasDug(view)) return options.imported ? null : sentences(howToDig(inGame(mode)), t('first'));
    if (view.minesLeft !== options.mines) return t(byInput('third'));
    return sentences(t('second'), howToFlag(inGame(mode)));
  },
  rules: (_, mode) => [
    t('goal'),
    sentences(howToDig(inGame(mode)), howToFlag(inGame(mode)), t('modes'), name(byInput('howToChord'))),
    t('fair'),
    ...(hasMouseOrKeys() ? [t('mouse')] : []),
  ],
  keys: (_, mode) => [
    ['← ↑ ↓ →', t('move')],
    ['Enter', name(inGame(mode).tap === 'flag' ? 'flag' : 'dig')],
    ['F', name('flag')],
    ['H', name('hint')],
    ['O', name('odds')],
    ['A', name('auto')],
    ['Z', name('zoom')],
  ],
};
