/** @import { Field } from './field.js' */
import { formatChoices, translator } from '../../kit/language.js';
import { NO_CELL } from './field.js';

const t = translator('mines');
const other = translator('mines.other');

/** @type {Record<string, [string, 'covered' | 'flagged' | 'wrongFlag' | 'mine' | 'hitMine'] | undefined>} */
const SYMBOLS = {
  '.': ['covered', 'covered'],
  F: ['flag', 'flagged'],
  '!': ['flag', 'wrongFlag'],
  '*': ['mine', 'mine'],
  X: ['mine', 'hitMine'],
};

/**
 * @param {Field} field
 * @param {string[]} cells
 * @param {import('../../engine/types.js').Cell} cell
 * @param {number | null} [chance] of a mine in per cent, if the odds are shown
 */
export function describeCell(field, cells, cell, chance) {
  const [symbol, line] = [cells[cell[0]][cell[1]], field.lineAt(cell)];
  if (symbol === NO_CELL) return { state: 'missing', label: other('noCell') };
  if (symbol === '?') return { state: 'blank', label: other('blankCell') };
  const [known, n] = [SYMBOLS[symbol], field.valueAt(cells, cell)];
  if (known) {
    const label = symbol === '.' && typeof chance === 'number' ? t('risk', { risk: chance }) : t(known[1]);
    return { state: known[0], label: field.isDark(cell) ? other('darkCell', { label }) : label };
  }
  if (line) {
    const label = other(`${line}Total`, { n });
    return { state: 'total', label: field.isSettled(cells, cell) ? other('metTotal', { label }) : label };
  }
  if (field.lies) return { state: symbol, label: other('liarCell', { n, truth: truthsOf(n) }) };
  return { state: symbol, label: field.isClassic ? t('number', { n }) : other('countsCell', { n }) };
}

/**
 * What a liar can really be, in words.
 * @param {number} shown
 */
export const truthsOf = (shown) => formatChoices([shown - 1, shown + 1].filter((it) => it >= 0));
