/** @import { Cell } from '../engine/types.js' */
import { translator } from '../kit/language.js';

const t = translator('controls');

/**
 * Cells in words, for a screen reader.
 * @param {Cell[]} cells
 */
export const spokenPlaces = (cells) =>
  cells.map(([row, col]) => t('place', { row: row + 1, col: col + 1 })).join(t('between'));
