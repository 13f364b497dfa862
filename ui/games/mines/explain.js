// Turns a deduction or a loss into words, and the marks on the board that they speak of.

/** @import { Cell, Deduction, MinesAnswer } from '../../engine/types.js' */
/** @import { Marks } from './marks.js' */
import { sameCell } from '../../board/cells.js';
import { translator } from '../../kit/language.js';
import { percent } from './marks.js';

/**
 * @typedef {Extract<MinesAnswer, { kind: 'loss' }>} Loss
 * @typedef {{ text: string, marks: Marks }} Words
 */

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
    'The circled {a} must have {count} {count|mine|mines} in the stripes. That completes the boxed {b}, so each tick is safe.',
    '圈出的 {a} 必有 {count} 颗雷在条纹格里，方框里的 {b} 因此凑齐，所以打勾处安全。',
  ],
  atMost: [
    'The circled {a} allows only {count} {count|mine|mines} in the stripes, so the boxed {b} needs a mine on each “!”.',
    '圈出的 {a} 在条纹格里最多只能有 {count} 颗雷，所以方框里的 {b} 要求标“!”处都是雷。',
  ],
  chainSafe: [
    'Suppose the tick were a mine: each small mine or safe ring follows, and the boxed {b} cannot add up. So it is safe.',
    '假设打勾处是雷，就会推出每个小雷或安全的小圈，方框里的 {b} 便对不上了，所以它安全。',
  ],
  chainMine: [
    'Suppose the “!” were safe: each small mine or safe ring follows, and the boxed {b} cannot add up. So it is a mine.',
    '假设“!”处安全，就会推出每个小雷或安全的小圈，方框里的 {b} 便对不上了，所以它是雷。',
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
  left: ['Only {left} {left|mine is|mines are} left', '只剩 {left} 颗雷'],
  leftUnproved: [
    'With {found} proved, {left} {left|mine remains|mines remain}',
    '已确定 {found} 颗雷，另有 {left} 颗',
  ],
  countSafe: [
    '{tally}, and the circled numbers leave none for the ticks.',
    '{tally}，满足圈出的数字后，打勾处就不可能有雷了。',
  ],
  countMine: [
    '{tally}, and there is no way to fit that without each “!”.',
    '{tally}，只有标“!”处都是雷才放得下。',
  ],
  wrongFlags: ['The ticked {n|flag is|flags are} wrong.', '打勾的 {n} 面旗插错了。'],
  doubts: ['Ignore the unproved {n|flag|flags} marked “?”.', '标“?”的 {n} 面旗未经证实，先不算。'],
  exactChance: ['{n}%', '{n}%'],
  roughChance: ['about {n}%', '约 {n}%'],
  wrongFlag: ['A mistake: you cleared around a wrong flag.', '失误：旗插错了，却挖开了周围。'],
  blunder: ['A mistake: that cell had to be a mine.', '失误：那一格必定是雷。'],
  needless: ['A mistake: there was a safe cell.', '失误：当时有安全的格子。'],
  badLuck: ['Bad luck: you had to guess, at {risk} risk.', '运气不好：只能猜，踩雷概率 {risk}。'],
  poorGuess: [
    'You had to guess, but took {risk} where {best} was on offer.',
    '只能猜，但这格的风险是 {risk}，而别处只有 {best}。',
  ],
  dug: ['You dug the cross.', '你挖了打叉处。'],
  gamble: [
    'Nothing proved it safe: its risk was {risk}, while another cell had none.',
    '它并不能确定安全，踩雷概率 {risk}，而当时另有安全的格子。',
  ],
  trusted: ['You trusted the flag with the cross.', '你信了打叉的那面旗。'],
  unproved: [
    'Nothing proved it: the chance of a mine there was {risk}, and there was none.',
    '它未经证实：那里是雷的概率为 {risk}，而实际上没有雷。',
  ],
  crossAt: ['Cross: {cells}.', '打叉处：{cells}。'],
  doubtsAt: ['Unproved flags: {cells}.', '未经证实的旗：{cells}。'],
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
export function spoken({ wrong = [], doubted = [], circled = [], boxed = [], safe = [], mines = [] }) {
  /** @type {(key: Parameters<typeof t>[0], cells: Cell[]) => string} */
  const list = (key, cells) =>
    cells.length > 0
      ? t(key, {
          cells: cells.map(([row, col]) => t('place', { row: row + 1, col: col + 1 })).join(t('between')),
        })
      : '';
  return joined(
    list('crossAt', wrong),
    list('doubtsAt', doubted),
    list('numbersAt', [...circled, ...boxed]),
    list('safeAt', safe),
    list('minesAt', mines),
  );
}

/** @param {string[]} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(' ');

/**
 * @param {'wrongFlags' | 'doubts'} key
 * @param {Cell[]} flags
 */
const aboutFlags = (key, flags) => (flags.length > 0 ? t(key, { n: flags.length }) : '');

/**
 * @param {Cell[]} among
 * @param {string[]} cells
 */
export const flagged = (among, cells) => among.filter(([row, col]) => cells[row][col] === 'F');

/**
 * Where to look, without the answer.
 * @param {Deduction} deduction
 * @returns {Words}
 */
export const prompt = ({ reason, numbers, doubted }) => ({
  text: joined(t(PROMPTS[reason.kind]), aboutFlags('doubts', doubted)),
  marks: { circled: numbers, doubted },
});

/**
 * The reasoning, after a word on each flag that it does not count as a mine.
 * @param {Deduction} deduction
 * @param {string[]} cells
 * @returns {Words}
 */
export function explain(deduction, cells) {
  const { safe, doubted } = deduction;
  const { text, marks } = reasoning(deduction, cells);
  return {
    text: joined(aboutFlags('wrongFlags', flagged(safe, cells)), aboutFlags('doubts', doubted), text),
    marks: { ...marks, doubted },
  };
}

/**
 * @param {Deduction} deduction
 * @param {string[]} cells
 * @returns {Words}
 */
function reasoning({ reason, numbers, found, safe, mines }, cells) {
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
    case 'mineCount': {
      const { left } = reason;
      // "Left" is the word for the counter above the board, which goes by the flags.
      const isOnCounter = cells.join('').split('F').length - 1 === found.length;
      const tally = t(isOnCounter ? 'left' : 'leftUnproved', { left, found: found.length });
      return { text: t(left === 0 ? 'noneLeft' : `count${verdict}`, { tally }), marks };
    }
  }
}

/**
 * @param {Loss} loss
 * @param {number} chance
 */
const chanceIn = ({ exact }, chance) => t(exact ? 'exactChance' : 'roughChance', { n: percent(chance) });

/**
 * What lost the game, in a line.
 * @param {Loss} loss
 */
export function blame(loss) {
  const { cause, mineChance } = loss;
  const best = 'bestChance' in cause && chanceIn(loss, cause.bestChance);
  return t(cause.kind, { risk: chanceIn(loss, mineChance), best });
}

/**
 * What the player could know of the cell that lost the game.
 * @param {Loss} loss
 * @returns {Words}
 */
export function review(loss) {
  const { cause, cell, cells, mineChance } = loss;
  const risk = chanceIn(loss, mineChance);
  const isChord = cause.kind === 'wrongFlag';
  const odds = isChord
    ? t('unproved', { risk })
    : cause.kind === 'needless'
      ? t('gamble', { risk })
      : blame(loss);
  const { text, marks } =
    'proof' in cause && cause.proof ? explain(cause.proof, cells) : { text: odds, marks: {} };
  return { text: joined(t(isChord ? 'trusted' : 'dug'), text), marks: { ...marks, wrong: [cell] } };
}
