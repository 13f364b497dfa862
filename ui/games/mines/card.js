/** @import { MinesOptions } from '../../engine/types.js' */
/** @import { GameCard } from '../../app/game.js' */
import { stillPicture } from '../../art/picture.js';
import { figure, roundedBox } from '../../board/paint.js';
import { formatDecimal, translator } from '../../kit/language.js';
import { drawTile } from './tiles.js';

const t = translator('mines');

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
  formatScore: exactTime,
  presetName: (id) => t(/** @type {'starter'} */ (id)),
  specialName: ({ options }) => (options.imported ? t('imported') : null),

  describeModes({ noGuess, grade = 'any', imported }) {
    if (imported) return '';
    return noGuess ? (grade === 'any' ? '' : t(grade)) : t('luck');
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
