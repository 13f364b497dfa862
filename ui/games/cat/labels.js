/** @import { Cell } from '../../engine/types.js' */
import { spokenPlaces } from '../../board/spoken.js';
import { translator } from '../../kit/language.js';

const t = translator('cat');

export const gridChoices = () => ({ hex: t('hex'), square4: t('square4'), square8: t('square8') });

export const catChoices = () => ({
  ray: t('ray'),
  shortest: t('shortest'),
  routes: t('routes'),
  perfect: t('perfect'),
});

/**
 * @param {string[]} board
 * @param {Cell} cell
 * @param {boolean} isEdge
 */
export function describeCell(board, [row, col], isEdge) {
  if (board[row][col] === '.') return { state: 'free', label: t(isEdge ? 'exit' : 'free') };
  const state = board[row][col] === 'C' ? 'cat' : 'wall';
  return { state, label: t(state) };
}

/**
 * @param {'ringsAt' | 'starsAt' | 'wallsAt'} key
 * @param {Cell[]} cells
 */
export const spokenCells = (key, cells) => t(key, { cells: spokenPlaces(cells) });
