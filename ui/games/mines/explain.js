// Turns a deduction into one sentence, and the marks on the board that the sentence speaks of.

/** @import { Cell, Deduction } from '../../engine/types.js' */
/** @import { Marks } from './marks.js' */
import { sameCell } from '../../board/cells.js';
import { translator } from '../../kit/language.js';

const t = translator({
  zero: [
    'The circled cell touches no mine, so the ticked cells are safe.',
    '圈出的格子周围没有雷，所以打勾的格子是安全的。',
  ],
  satisfied: [
    'The circled {a} already has its {a|mine|mines}, so its other neighbours are safe.',
    '圈出的 {a} 周围的雷已经找齐，所以它的其余邻格都安全。',
  ],
  full: [
    'The circled {a} touches only {a} unopened {a|cell, so that is a mine|cells, so they are all mines}.',
    '圈出的 {a} 周围只有 {a} 个没挖开的格子，所以那里一定是雷。',
  ],
  atLeast: [
    'The circled {a} must have {count} more {count|mine|mines} in the stripes. That completes the boxed {b}, so each tick is safe.',
    '圈出的 {a} 至少还有 {count} 颗雷在条纹格里，方框里的 {b} 因此凑齐，所以打勾处安全。',
  ],
  atMost: [
    'The circled {a} allows only {count} more {count|mine|mines} in the stripes, so the boxed {b} needs a mine on each “!”.',
    '圈出的 {a} 在条纹格里最多还能有 {count} 颗雷，所以方框里的 {b} 要求标“!”处都是雷。',
  ],
  chainSafe: [
    'Suppose the tick were a mine: the small mines and safe rings follow, and the boxed {b} cannot add up. So it is safe.',
    '假设打勾处是雷，就会推出那些小雷和安全的小圈，方框里的 {b} 便对不上了，所以它安全。',
  ],
  chainMine: [
    'Suppose the “!” were safe: the small mines and safe rings follow, and the boxed {b} cannot add up. So it is a mine.',
    '假设“!”处安全，就会推出那些小雷和安全的小圈，方框里的 {b} 便对不上了，所以它是雷。',
  ],
  casesSafe: [
    'However you fit mines to the circled numbers, none lands on the tick.',
    '无论怎样满足圈出的数字，打勾处都不会有雷。',
  ],
  casesMine: [
    'However you fit mines to the circled numbers, one lands on the “!”.',
    '无论怎样满足圈出的数字，“!”处都一定有雷。',
  ],
  noneLeft: ['Every mine is found, so the rest is safe.', '所有的雷都找到了，剩下的格子都安全。'],
  countSafe: [
    'Only {left} {left|mine is|mines are} left, and the circled numbers leave none for the ticks.',
    '只剩 {left} 颗雷，满足圈出的数字后，打勾处就不可能有雷了。',
  ],
  countMine: [
    '{left} {left|mine is|mines are} left, and there is no way to fit that without each “!”.',
    '还剩 {left} 颗雷，只有标“!”处都是雷才放得下。',
  ],
  lookAtOne: ['Look at the circled number and its neighbours.', '看看圈出的数字和它的邻格。'],
  lookAtTwo: ['Compare these two numbers: they share some cells.', '比较这两个数字：它们有共同的邻格。'],
  lookAtChain: ['Follow these numbers from one to the next.', '顺着这几个数字一个个推下去。'],
  lookAtCount: ['Count the mines that are left.', '数一数还剩几颗雷。'],
  numbersAt: ['Numbers: {cells}.', '数字：{cells}。'],
  safeAt: ['Safe: {cells}.', '安全：{cells}。'],
  minesAt: ['Mines: {cells}.', '地雷：{cells}。'],
  between: ['; ', '；'],
  place: ['row {row} column {col}', '第 {row} 行第 {col} 列'],
});

const PROMPTS = /** @type {const} */ ({
  satisfied: 'lookAtOne',
  full: 'lookAtOne',
  atLeast: 'lookAtTwo',
  atMost: 'lookAtTwo',
  chain: 'lookAtChain',
  mineCount: 'lookAtCount',
});

/**
 * The marks in words, for a screen reader.
 * @param {Marks} marks
 */
export function spoken({ circled = [], boxed = [], safe = [], mines = [] }) {
  /** @type {(key: 'numbersAt' | 'safeAt' | 'minesAt', cells: Cell[]) => string} */
  const list = (key, cells) =>
    cells.length > 0
      ? t(key, {
          cells: cells.map(([row, col]) => t('place', { row: row + 1, col: col + 1 })).join(t('between')),
        })
      : '';
  return [list('numbersAt', [...circled, ...boxed]), list('safeAt', safe), list('minesAt', mines)]
    .join(' ')
    .trim();
}

/**
 * Where to look, without the answer.
 * @param {Deduction} deduction
 * @returns {{ text: string, marks: Marks }}
 */
export const prompt = ({ reason, numbers }) => ({
  text: t(PROMPTS[reason.kind]),
  marks: { circled: numbers },
});

/**
 * @param {Deduction} deduction
 * @param {string[]} cells
 * @returns {{ text: string, marks: Marks }}
 */
export function explain({ reason, numbers, found, safe, mines }, cells) {
  const [a, b] = numbers.map(([row, col]) => Number(cells[row][col]));
  const verdict = safe.length > 0 ? 'Safe' : 'Mine';
  const marks = { circled: numbers, found, safe, mines };
  switch (reason.kind) {
    case 'satisfied':
    case 'full':
      return { text: t(a === 0 ? 'zero' : reason.kind, { a }), marks };
    case 'atLeast':
    case 'atMost':
      return {
        text: t(reason.kind, { a, b, count: reason.count }),
        marks: { ...marks, circled: [numbers[0]], boxed: [numbers[1]], striped: reason.shared },
      };
    case 'chain': {
      const { broken, forcedMines, forcedSafe } = reason;
      if (!broken) return { text: t(`cases${verdict}`), marks };
      const circled = numbers.filter((number) => !sameCell(number, broken));
      return {
        text: t(`chain${verdict}`, { b: cells[broken[0]][broken[1]] }),
        marks: { ...marks, circled, boxed: [broken], forcedMines, forcedSafe },
      };
    }
    case 'mineCount':
      return { text: t(reason.left === 0 ? 'noneLeft' : `count${verdict}`, reason), marks };
  }
}
