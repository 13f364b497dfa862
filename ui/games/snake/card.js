/** @import { SnakeOptions } from '../../engine/types.js' */
/** @import { Texts } from '../../kit/language.js' */
/** @import { GameCard } from '../game.js' */
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { drawApple, drawSnake } from './sprite.js';

/** @satisfies {Texts} */
export const cardTexts = {
  name: ['Snake', '贪吃蛇'],
  tagline: ['Eat, grow, and mind your tail.', '边吃边长，当心尾巴。'],
  classic: ['Classic', '经典'],
  relaxed: ['Relaxed', '悠闲'],
  slow: ['Slow', '慢'],
  medium: ['Medium', '中'],
  fast: ['Fast', '快'],
  small: ['Small', '小棋盘'],
  tall: ['Tall', '长棋盘'],
  large: ['Large', '大棋盘'],
  shared: ['Shared board', '分享的棋盘'],
  maze: ['Maze {n}', '迷宫 {n}'],
  feast: ['Feast', '多苹果'],
  peaceful: ['Peaceful', '和平模式'],
  ghost: ['Ghost', '影子'],
};

const t = translator(cardTexts);

export const MODES = /** @type {const} */ (['feast', 'peaceful', 'ghost']);

/** @type {GameCard<SnakeOptions>} */
export const card = {
  id: 'snake',
  name: () => t('name'),
  tagline: () => t('tagline'),
  formatScore: String,
  presetName(id) {
    const [kind, detail] = /** @type {['classic' | 'small' | 'maze', 'slow'?]} */ (id.split('-'));
    if (kind === 'maze') return t(kind, { n: detail });
    return detail ? `${t(kind)} · ${t(detail)}` : t(kind);
  },
  specialName: ({ options }) => (options.imported ? t('shared') : null),
  describeModes: (options) => MODES.flatMap((name) => (options[name] ? t(name) : [])).join(' · '),

  drawCard(pen) {
    const spine = [
      [1.4, 0],
      [0, 0],
      [0, 1],
      [0, 1.5],
      [1, 1.5],
      [2, 1.5],
      [3, 1.5],
      [3, 3],
      [2, 3],
      [1, 3],
      [0, 3],
    ];
    figure(pen, { x: -90, y: -86 }, 60, () => {
      figure(pen, { x: 300, y: 0 }, 120, () => drawApple(pen));
      drawSnake(pen, { strands: [spine.map(([x, y]) => ({ x, y }))], heading: 0, apple: { x: 3, y: 0 } });
    });
  },
};
