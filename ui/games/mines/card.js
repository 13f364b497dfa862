/** @import { MinesOptions } from '../../engine/types.js' */
/** @import { GameCard } from '../../app/game.js' */
import { stillPicture } from '../../art/picture.js';
import { figure, roundedBox } from '../../board/paint.js';
import { formatDecimal, translator } from '../../kit/language.js';
import { drawTile } from './tiles.js';

import { twistName, twistsOf } from './twists.js';

const t = translator('mines');
const other = translator('mines.other');
const ways = translator('ways');

/** @param {number} ms */
export function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * To the hundredth of a second, rounded down.
 * @param {number} ms
 */
export function exactTime(ms) {
  const seconds = formatDecimal(Math.floor((ms % 60_000) / 10) / 100, 2);
  if (ms < 60_000) return t('seconds', { n: seconds });
  return ms % 1000 === 0 ? clock(ms) : clock(ms) + seconds.slice(-3);
}

/**
 * Three tiles by three, on a square 300 wide.
 * @param {import('../../board/paint.js').Pen} pen
 * @param {string} symbols
 */
export function drawNine(pen, symbols) {
  pen.rotate(-0.08);
  roundedBox(pen, 'card', { x: -120, y: -120, width: 240, height: 240 }, 26);
  [...symbols].forEach((symbol, index) => {
    const centre = { x: ((index % 3) - 1) * 74, y: (Math.floor(index / 3) - 1) * 74 };
    figure(pen, centre, 74, () => drawTile(pen, symbol));
  });
}

/** @type {GameCard<MinesOptions>} */
export const card = {
  id: 'mines',
  name: () => t('name'),
  shortName: () => t('shortName'),
  tagline: () => t('tagline'),
  hasSecretBoard: true,
  levelName: (n) => ways('level', { n }),
  formatScore: (score, options) => (options?.level ? other('mistakes', { n: score }) : exactTime(score)),
  presetName: (id) => t(/** @type {'starter'} */ (id)),
  specialName: ({ options: { level, imported } }) =>
    level ? ways('level', { n: level }) : imported ? t('imported') : null,

  describeModes(options) {
    const { noGuess, grade = 'any', imported, level } = options;
    const reasoning = noGuess ? grade !== 'any' && t(grade) : t('luck');
    return level
      ? ''
      : [...twistsOf(options).map(twistName), !imported && reasoning].filter(Boolean).join(' · ');
  },

  drawCard: (pen) => drawNine(pen, '1F.12.01F'),
  // A tile stands for about three cells by three.
  preview: ({ rows, cols }) =>
    stillPicture(168, (pen) => {
      const [down, across] = [rows, cols].map((side) => Math.round((side + 1) / (rows > 14 ? 3.4 : 3.1)));
      const size = Math.min(19, 96 / Math.max(across, down));
      for (let index = 0; index < down * across; index++) {
        const [row, col] = [Math.floor(index / across), index % across];
        const centre = { x: (col + 0.5 - across / 2) * size, y: (row + 0.5 - down / 2) * size };
        figure(pen, centre, size, () => drawTile(pen, ['01.', '12F'][row]?.[col] ?? '.'));
      }
    }),
};
