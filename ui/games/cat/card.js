/** @import { CatOptions } from '../../engine/types.js' */
/** @import { GameCard } from '../../app/game.js' */
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { boardPicture } from './portrait.js';
import { drawCat } from './sprite.js';
import { drawTile, drawWall } from './tiles.js';

const t = translator('cat');
const ways = translator('ways');

// biome-ignore format: the six around, and then the middle
const RING = [[-44, -70], [44, -70], [-88, 6], [88, 6], [-44, 82], [44, 82], [0, 6]];

/**
 * Seven tiles, on a square 300 wide.
 * @param {import('../../board/paint.js').Pen} pen
 * @param {number[]} walled their indices
 */
export function drawRing(pen, walled) {
  RING.forEach(([x, y], index) => {
    figure(pen, { x, y }, 88, () => {
      drawTile(pen, 'hex', 'tile-lit');
      if (walled.includes(index)) drawWall(pen, 'hex', index !== 0);
    });
  });
}

/** @type {GameCard<CatOptions>} */
export const card = {
  id: 'cat',
  name: () => t('name'),
  shortName: () => t('shortName'),
  levelName: (n) => ways('level', { n }),
  tagline: () => t('tagline'),
  formatScore: (n, options) => t(options?.players ? 'stepScore' : 'score', { n }),
  presetName: (id) => t(/** @type {'classic'} */ (id)),

  specialName({ levelNumber, levelName, options: { level, players } }) {
    if (players) return 'pair' in players ? t('pair') : `${t('against')} · ${t(`${players.against}Waller`)}`;
    if (levelNumber) return ways('level', { n: levelNumber });
    return level ? (levelName ?? t(level.imported ? 'shared' : 'ownLevel')) : null;
  },

  preview: boardPicture,
  drawCard(pen) {
    drawRing(pen, [0, 2, 5]);
    figure(pen, { x: 0, y: 8 }, 135, () => drawCat(pen, { mood: 'watchful', gaze: { x: 0.7, y: 0.2 } }));
  },
};
