/** @import { CatOptions, CatView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { translator } from '../../kit/language.js';
import { t as name } from './strings.js';

const t = translator({
  first: ['Tap any tile to build a wall. The cat then hops one step.', '点任意一格筑墙，然后猫会跳一步。'],
  second: [
    'It escapes on reaching the green edge. Don’t chase it: build far ahead of it.',
    '它跑到绿边就逃走了。别追着它筑墙，要堵在它前面远一点的地方。',
  ],
  third: [
    'Leave gaps, and close each one as it comes near. Stuck? Ask for a Hint.',
    '墙之间可以留空，等它靠近再补上。没头绪就点“提示”。',
  ],
  goal: [
    'You build one wall, then the cat takes one step. Cut off every path to the green edge, with as few walls as you can.',
    '你筑一堵墙，猫走一步。用尽量少的墙，切断它通往绿色边缘的每一条路。',
  ],
  steps: [
    'It steps to a touching tile: six on the hex grid, where every second row is shifted right, and four or eight on squares.',
    '猫每次走到相邻的一格：六边形棋盘有六个方向（偶数行向右错开半格），方格棋盘有四个或八个方向。',
  ],
  fair: [
    'Every deal can be won. A hint or an undo is always there, but such a game sets no record.',
    '每一局都能赢。随时可以用提示或撤销，但这样的对局不计纪录。',
  ],
  move: ['Move over the board', '在棋盘上移动'],
  build: ['Build a wall', '筑墙'],
});

/** @type {Guide<CatOptions, CatView>} */
export const guide = {
  tip({ moves, view, options }) {
    if (view.status !== 'roaming' || (moves === 0 && options.level?.par)) return null;
    return t(moves === 0 ? 'first' : moves < 3 ? 'second' : 'third');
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
