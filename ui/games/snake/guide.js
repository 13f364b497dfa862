/** @import { SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { translator } from '../../kit/language.js';
import { t as name } from './strings.js';

const t = translator({
  first: ['Swipe anywhere, or press an arrow, to set off.', '在任意位置滑动，或按方向键出发。'],
  second: ['Steer to the apple, and keep off the walls.', '朝苹果前进，别撞墙。'],
  third: ['Each apple makes you longer. Mind your tail!', '每吃一个苹果就变长，当心自己的尾巴！'],
  goal: [
    'Eat apples to grow. A wall or your own body ends the game, and a full board wins it.',
    '吃苹果让蛇变长。撞到墙或自己就结束，填满棋盘就获胜。',
  ],
  steering: [
    'Steer by swiping anywhere, or with the pad, the keys or a gamepad. Two quick turns make a U-turn.',
    '可以滑动屏幕，或用方向盘、键盘、手柄转向。连转两次就是掉头。',
  ],
  more: [
    'The name at the top leads to slower speeds, mazes and modes.',
    '点顶部的名称，可以选更慢的速度、迷宫和各种模式。',
  ],
  steer: ['Steer', '转向'],
  space: ['Space', '空格'],
});

/** @type {Guide<SnakeOptions, SnakeView>} */
export const guide = {
  tip({ moves, view, paused }) {
    if (view.pilot || view.blocked || (paused && moves > 0)) return null;
    return t(moves === 0 ? 'first' : view.eaten === 0 ? 'second' : 'third');
  },
  rules: () => [t('goal'), t('steering'), t('more')],
  keys: () => [
    ['← ↑ ↓ →', t('steer')],
    ['W A S D', t('steer')],
    [t('space'), name('pause')],
    ['P', name('pilot')],
  ],
};
