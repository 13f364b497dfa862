/** @import { MinesOptions, MinesView } from '../../engine/types.js' */
/** @import { Guide } from '../game.js' */
import { translator } from '../../kit/language.js';
import { t as name } from './strings.js';

const t = translator({
  first: ['Tap any cell to dig. The first dig is always safe.', '点任意一格挖开，第一下一定安全。'],
  second: [
    'A number counts the mines that touch it. Sure of a mine? Hold to flag it.',
    '数字表示周围有几颗雷。确定是雷？长按插旗。',
  ],
  secondByMouse: [
    'A number counts the mines that touch it. Sure of a mine? Right-click to flag it.',
    '数字表示周围有几颗雷。确定是雷？右键插旗。',
  ],
  third: [
    'Tap a number that has all its flags to dig the rest. Stuck? Try Hint.',
    '旗插够后点数字，可挖开其余邻格。卡住了就点“提示”。',
  ],
  goal: [
    'Dig every cell that is not a mine. A number counts the mines in the eight cells around it.',
    '挖开所有不是雷的格子。数字表示周围八格里有几颗雷。',
  ],
  flags: [
    'To flag a mine, hold a finger on it, right-click it, or use the Dig/Flag switch. Tap a number that has all its flags to dig around it.',
    '手指长按、鼠标右键或切换到“插旗”都可以标记地雷。旗插够后点数字，可挖开它的周围。',
  ],
  fair: [
    'Logic alone clears every board, unless you allow guessing. Drag and pinch a large one with your fingers.',
    '除非允许猜雷，每一局都能纯靠推理扫清。大棋盘可以用手指拖动和缩放。',
  ],
  mouse: [
    'With a mouse, the middle button or both buttons also dig around a number. Shift and a drag move a large board, and the wheel zooms.',
    '用鼠标时，中键或左右键同时按也能挖开数字周围。按住 Shift 拖动可移动大棋盘，滚轮可以缩放。',
  ],
  figures: [
    'After a win, 3BV is the fewest clicks that could have cleared the board.',
    '获胜后显示的 3BV，是扫清这一局最少需要的点击数。',
  ],
  move: ['Move over the board', '在棋盘上移动'],
});

/** @type {Guide<MinesOptions, MinesView>} */
export const guide = {
  tip({ moves, view, options }) {
    if (moves === 0) return options.imported ? null : t('first');
    if (view.minesLeft !== options.mines) return t('third');
    return t(matchMedia('(pointer: coarse)').matches ? 'second' : 'secondByMouse');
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
