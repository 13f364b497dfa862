/** @import { SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

const name = translator('snake');
const t = translator('snake.guide');

/** @type {Guide<SnakeOptions, SnakeView>} */
export const guide = {
  tip({ moves, view, paused }) {
    if (view.standing || view.pilot || view.blocked || (paused && moves > 0)) return null;
    return t(moves === 0 ? byInput('first') : view.eaten === 0 ? 'second' : 'third');
  },
  rules: () => [t('goal'), t('steering'), t('more')],
  keys: () => [
    ['← ↑ ↓ →', t('steer')],
    ['W A S D', t('steer')],
    [t('space'), name('pause')],
    ['P', name('pilot')],
    ['L', name('mazes')],
  ],
};
