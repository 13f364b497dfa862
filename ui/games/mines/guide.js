/** @import { MinesOptions, MinesView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

const name = translator('mines');
const t = translator('mines.guide');

/** @type {Guide<MinesOptions, MinesView>} */
export const guide = {
  tip({ moves, view, options }) {
    if (moves === 0) return options.imported ? null : t(byInput('first'));
    if (view.minesLeft !== options.mines) return t(byInput('third'));
    return t(byInput('second'));
  },
  rules: () => [t('goal'), t('flags'), t('fair'), t('mouse'), t('figures')],
  keys: () => [
    ['← ↑ ↓ →', t('move')],
    ['Enter', name('dig')],
    ['F', name('flag')],
    ['H', name('hint')],
    ['O', name('odds')],
    ['A', name('auto')],
    ['Z', name('zoom')],
  ],
};
