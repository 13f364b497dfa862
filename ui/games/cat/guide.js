/** @import { CatOptions, CatView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

const name = translator('cat');
const t = translator('cat.guide');

/** @type {Guide<CatOptions, CatView>} */
export const guide = {
  tip({ moves, view, options }) {
    if (options.players || view.status !== 'roaming' || (moves === 0 && options.level?.par)) return null;
    return t(moves === 0 ? byInput('first') : moves < 3 ? 'second' : 'third');
  },
  rules: () => [t('goal'), t('steps'), t('fair')],
  keys: () => [
    ['← ↑ ↓ →', t('move')],
    ['Enter', t('build')],
    ['H', name('hint')],
    ['V', name('vision')],
    ['L', name('levels')],
  ],
};
