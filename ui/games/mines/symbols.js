import { translator } from '../../kit/language.js';

const t = translator('mines');

/** @type {Record<string, [string, 'covered' | 'flagged' | 'wrongFlag' | 'mine' | 'hitMine'] | undefined>} */
const SYMBOLS = {
  '.': ['covered', 'covered'],
  F: ['flag', 'flagged'],
  '!': ['flag', 'wrongFlag'],
  '*': ['mine', 'mine'],
  X: ['mine', 'hitMine'],
};

/**
 * @param {string} symbol of a view
 * @param {number | null} [chance] of a mine in per cent, if the odds are shown
 */
export function describeSymbol(symbol, chance) {
  if (symbol === '.' && typeof chance === 'number')
    return { state: 'covered', label: t('risk', { risk: chance }) };
  const known = SYMBOLS[symbol];
  return known
    ? { state: known[0], label: t(known[1]) }
    : { state: symbol, label: t('number', { n: Number(symbol) }) };
}
