/** @import { SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */
import { figure } from '../../board/paint.js';
import { SnakeBoard } from './board.js';
import { drawApple, drawSnake } from './sprite.js';
import { t } from './strings.js';

/** @type {GameUi<SnakeOptions, SnakeView, SnakeAction>} */
export const snake = {
  id: 'snake',
  realTime: true,
  name: () => t('name'),
  tagline: () => t('tagline'),
  presetName: (id) => t(/** @type {'classic'} */ (id)),
  describe: (options) => t('summary', { ...options, speed: t(options.speed) }),
  formatScore: String,
  isFelt: (before, after) => before.points !== after.points,
  mount: (session) => new SnakeBoard(session),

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

  fields: () => [
    {
      kind: 'choice',
      name: 'speed',
      label: t('speed'),
      choices: { rising: t('rising'), relaxed: t('relaxed') },
    },
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'length', label: t('length'), step: 1 },
    { kind: 'switch', name: 'wrap', label: t('wrap'), note: t('wrapNote') },
    { kind: 'switch', name: 'solidTail', label: t('solidTail'), note: t('solidTailNote') },
  ],

  stats: ({ view }) => [
    { id: 'score', label: t('score'), value: String(view.points) },
    { id: 'length', label: t('length'), value: String(view.body.length) },
  ],

  status: ({ moves, paused }) => (moves === 0 ? t('begin') : paused ? t('paused') : ''),

  verdict: ({ view }) => ({
    title: t(view.crash ?? 'won'),
    detail: t('detail', { n: view.points, length: view.body.length }),
  }),
};
