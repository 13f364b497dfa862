/** @import { CatOptions, CatView } from '../../engine/types.js' */
/** @import { Guide } from '../../app/game.js' */

import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { isRunning } from './together.js';

const name = translator('cat');
const t = translator('cat.guide');

/** @type {Guide<CatOptions, CatView>} */
export const guide = {
  tip({ moves, view, options }) {
    if (options.players || view.status !== 'roaming' || (moves === 0 && options.level?.par)) return null;
    return t(moves === 0 ? byInput('first') : moves < 3 ? 'second' : 'third');
  },
  rules(scene) {
    const [goal, steps] = isRunning(scene) ? [t('runGoal'), t('runSteps')] : [t('goal'), t('steps')];
    return [goal, steps, t(scene.view.pair ? 'pairTurns' : scene.options.players ? 'runFair' : 'fair')];
  },
  keys: (scene) => [
    ['← ↑ ↓ →', t('move')],
    ['Enter', t(isRunning(scene) ? 'step' : 'build')],
    ['H', name('hint')],
    ['V', name('vision')],
  ],
};
