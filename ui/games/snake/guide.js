/** @import { SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Guide } from '../../app/game.js' */

import { playerName } from '../../app/sides.js';
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { stageGoal } from './stages.js';
import { hasPilot, isPair } from './together.js';
import { twistRules } from './twists.js';

const name = translator('snake');
const t = translator('snake.guide');

/** @type {Guide<SnakeOptions, SnakeView>} */
export const guide = {
  tip({ moves, view, paused, options }) {
    if (view.items || options.stage) return null;
    if (view.standing || view.pilot || view.blocked || (paused && moves > 0)) return null;
    if (moves === 0) return t(byInput('first'));
    if (options.goal) return t('toGoal', { n: options.goal });
    return t(view.eaten === 0 ? 'second' : 'third');
  },
  rules: ({ options }) => [
    t('goal'),
    ...(options.stage ? [stageGoal(options.stage)] : []),
    ...twistRules(options),
    t(byInput('steering')),
    t('more'),
  ],
  keys({ names, options }) {
    const steers = (/** @type {number} */ side) =>
      isPair(options) ? playerName(side, { names }) : t('steer');
    /** @type {[string, string][]} */
    const keys = [
      ['← ↑ ↓ →', steers(1)],
      ['W A S D', steers(0)],
      [t('space'), name('pause')],
    ];
    if (hasPilot(options)) keys.push(['P', name('pilot')]);
    return keys;
  },
};
