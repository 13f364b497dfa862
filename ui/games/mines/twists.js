// What sets a field apart from a classic one: its grid, its clues, blanks and totals.

/** @import { MinesOptions } from '../../engine/types.js' */
import { translator } from '../../kit/language.js';

const t = translator('mines.other');

/** @typedef {'hex' | 'cross' | 'knight' | 'liar' | 'double' | 'blanks' | 'totals'} Twist */

/** @type {Twist[]} */
export const TWISTS = ['hex', 'cross', 'knight', 'liar', 'double', 'blanks', 'totals'];

/** @param {Partial<MinesOptions>} options */
export const twistsOf = ({ grid, clues, blanks, totals }) =>
  TWISTS.filter((it) => [grid, clues, blanks && 'blanks', totals && 'totals'].includes(it));

/** @param {Twist} twist */
export const twistName = (twist) => t(twist);

/** @param {Twist} twist */
export const twistRule = (twist) => t(`${twist}Rule`);
