/** @import { SnakeOptions } from '../../engine/types.js' */
/** @import { GameCard } from '../../app/game.js' */
import { figure } from '../../board/paint.js';
import { formatNumber, translator } from '../../kit/language.js';
import { lawnPicture } from './lawn.js';
import { drawApple, drawSnake } from './sprite.js';

import { twistNames } from './twists.js';

const stages = translator('snake.stages');
const t = translator('snake');

export const MODES = /** @type {const} */ (['feast', 'peaceful', 'ghost', 'portals']);

/** @type {GameCard<SnakeOptions>} */
export const card = {
  id: 'snake',
  name: () => t('name'),
  levelName: (n) => stages('stage', { n }),
  tagline: () => t('tagline'),
  formatScore: (points) => formatNumber(points),
  presetName(id) {
    const [kind, detail] = /** @type {['classic' | 'small' | 'maze', 'slow'?]} */ (id.split('-'));
    if (kind === 'maze') return t(kind, { n: Number(detail) });
    return detail ? `${t(kind)} · ${t(detail)}` : t(kind);
  },
  preview: lawnPicture,
  specialName({ options: { contest, imported, goal, stage } }) {
    if (stage) return stages('stage', { n: stage.number });
    if (!contest) return imported ? t('shared') : goal ? t('target', { n: goal }) : null;
    const [, ...others] = contest.drivers;
    return others[0] === 'player'
      ? t('pair')
      : `${t('rivalCount', { n: others.length })} · ${t(`${others[0]}Rival`)}`;
  },
  describeModes: (options) =>
    options.stage || options.goal
      ? ''
      : [
          ...MODES.flatMap((name) => (options[name] ? t(name) : [])),
          ...twistNames(options),
          ...(options.twists && options.wrap ? [t('wrap')] : []),
        ].join(' · '),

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
