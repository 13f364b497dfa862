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

/** @param {string} symbol of a view */
export function describeSymbol(symbol) {
  const known = SYMBOLS[symbol];
  return known
    ? { state: known[0], label: t(known[1]) }
    : { state: symbol, label: t('number', { n: Number(symbol) }) };
}
