/** @import { CatAction, CatAnswer, CatOptions, CatQuestion, CatView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */
import { sameCell } from '../../board/cells.js';
import { figure } from '../../board/paint.js';
import { drawCat } from './sprite.js';
import { catChoices, gridChoices, t } from './strings.js';
import { drawTile, drawWall } from './tiles.js';

/** @type {GameUi<CatOptions, CatView, CatAction, CatQuestion, CatAnswer>} */
export const cat = {
  id: 'cat',
  name: () => t('name'),
  shortName: () => t('shortName'),
  tagline: () => t('tagline'),
  presetName: (id) => t(/** @type {'classic'} */ (id)),
  describe: ({ grid, size, cat }) => t('summary', { grid: t(grid), size, cat: t(cat) }),
  formatScore: (n) => t('score', { n }),
  effects: (before, after) => (sameCell(before.cat, after.cat) ? ['wall'] : ['wall', 'hop']),
  load: () => import('./board.js'),

  title({ view, options }) {
    if (view.levelNumber) return t('level', { n: view.levelNumber });
    if (!options.level) return null;
    return t(options.level.imported ? 'shared' : 'ownLevel');
  },

  remedies(error) {
    const options = error.kind === 'noFairDeal' && error.nearest;
    return options
      ? [{ label: t('nearest', options) + (options.limit ? t('nearestLimit', options) : ''), options }]
      : [];
  },

  drawCard(pen) {
    const ring = [
      [-44, -62],
      [44, -62],
      [-88, 14],
      [88, 14],
      [-44, 90],
      [44, 90],
      [0, 14],
    ];
    ring.forEach(([x, y], index) => {
      figure(pen, { x, y: y - 8 }, 88, () => {
        drawTile(pen, 'hex', 'tile-lit');
        if ([0, 2, 5].includes(index)) drawWall(pen, 'hex', index !== 0);
      });
    });
    figure(pen, { x: 0, y: 8 }, 135, () => drawCat(pen, { mood: 'watchful', gaze: { x: 0.7, y: 0.2 } }));
  },

  fields: () => [
    {
      kind: 'choice',
      name: 'grid',
      label: t('grid'),
      choices: gridChoices(),
    },
    {
      kind: 'choice',
      name: 'cat',
      label: t('cat'),
      choices: catChoices(),
    },
    {
      kind: 'choice',
      name: 'finish',
      label: t('finish'),
      choices: { enclose: t('enclose'), capture: t('capture') },
    },
    { kind: 'number', name: 'size', label: t('size'), step: 2 },
    { kind: 'number', name: 'walls', label: t('dealtWalls'), step: 1 },
    { kind: 'number', name: 'limit', label: t('limit'), step: 1, blank: t('none') },
    { kind: 'number', name: 'seed', label: t('seed'), note: t('seedNote'), blank: t('random') },
  ],

  stats: ({ view, options }) => [
    { id: 'walls', label: t('walls'), value: [view.placed.length, options.limit ?? []].flat().join(' / ') },
    ...(options.level?.par ? [{ id: 'par', label: t('par'), value: String(options.level.par) }] : []),
  ],

  status({ view, moves, options: { level } }) {
    if (moves === 0 && level?.par && view.levelNumber !== 1) return t('beginLevel', { n: level.par });
    if (moves === 0) return t('begin');
    return t(view.status === 'enclosed' ? 'enclosed' : 'roaming');
  },

  announce: ({ view: { cat } }) => t('whereabouts', { row: cat[0] + 1, col: cat[1] + 1 }),

  verdict({ view }) {
    const ending = view.status === 'escaped' || view.status === 'outOfWalls' ? view.status : 'trapped';
    return { title: t(ending), detail: t(`${ending}Detail`, { n: view.placed.length }) };
  },
};
