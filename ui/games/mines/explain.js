// Turns a deduction or a loss into words, and the marks on the board that they refer to.

/** @import { Cell, Deduction, MinesAnswer } from '../../engine/types.js' */
/** @import { Marks } from './marks.js' */
import { sameCell } from '../../board/cells.js';
import { spokenPlaces } from '../../board/spoken.js';
import { formatChoices, sentences, translator } from '../../kit/language.js';
import { Field } from './field.js';
import { truthsOf } from './symbols.js';

/**
 * @typedef {Extract<MinesAnswer, { kind: 'loss' }>} Loss
 * @typedef {{ text: string, marks: Marks, pattern?: Deduction['pattern'] }} Words
 */

const t = translator('mines.explain');

const PROMPTS = /** @type {const} */ ({
  satisfied: 'lookAtOne',
  full: 'lookAtOne',
  liar: 'lookAtOne',
  weighed: 'lookAtOne',
  pair: 'lookAtTwo',
  atLeast: 'lookAtTwo',
  atMost: 'lookAtTwo',
  chain: 'lookAtChain',
  mineCount: 'lookAtCount',
});

/**
 * The marks in words, for a screen reader.
 * @param {Marks} marks
 */
export function spoken({
  wrong = [],
  doubted = [],
  framed = [],
  circled = [],
  boxed = [],
  safe = [],
  mines = [],
}) {
  /** @type {(key: Parameters<typeof t>[0], cells: Cell[]) => string} */
  const list = (key, cells) => (cells.length > 0 ? t(key, { cells: spokenPlaces(cells) }) : '');
  return sentences(
    list('crossAt', wrong),
    list('doubtsAt', doubted),
    list('numbersAt', [...circled, ...boxed]),
    list('framedAt', framed),
    list('safeAt', safe),
    list('minesAt', mines),
  );
}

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
 * @param {Field} field
 * @returns {Words}
 */
export const prompt = ({ reason, pattern, numbers, doubted }, { isClassic }) => ({
  pattern,
  text: sentences(
    t(!isClassic && pattern === 'one-number' ? 'lookAtLit' : PROMPTS[reason.kind]),
    aboutFlags('doubts', doubted),
  ),
  marks: { circled: numbers, doubted },
});

/**
 * The reasoning, after a note on each flag that it does not count as a mine.
 * @param {Deduction} deduction
 * @param {string[]} cells
 * @param {Field} field
 * @returns {Words}
 */
export function explain(deduction, cells, field = new Field()) {
  const { safe, doubted, pattern } = deduction;
  const { text, marks } = reasoning(deduction, cells, field);
  return {
    text: sentences(aboutFlags('wrongFlags', flagged(safe, cells)), aboutFlags('doubts', doubted), text),
    marks: { ...marks, doubted },
    pattern,
  };
}

/**
 * @param {Deduction} deduction
 * @param {string[]} cells
 * @param {Field} field
 * @returns {Words}
 */
function reasoning({ reason, numbers, found, safe, mines }, cells, field) {
  const [a, b] = numbers.map((number) => field.valueAt(cells, number));
  /** @param {Cell} clue */
  const lies = (clue) => field.lies && !field.lineAt(clue);
  const verdict = safe.length > 0 ? 'Safe' : 'Mine';
  const marks = { circled: numbers, found, safe, mines };
  switch (reason.kind) {
    case 'satisfied':
    case 'full':
      return {
        text: t(field.isClassic ? (a === 0 ? 'zero' : reason.kind) : `${reason.kind}Lit`, { a }),
        marks,
      };
    case 'liar': {
      const truth = found.length + mines.length;
      const key = /** @type {const} */ (`liar${truth > a ? 'High' : 'Low'}${verdict}`);
      return { text: sentences(t('really', { a, truth: truthsOf(a) }), t(key, { a, truth })), marks };
    }
    case 'weighed': {
      const key =
        reason.need === 1 && safe.length > 0 ? 'tooHeavy' : /** @type {const} */ (`weighed${verdict}`);
      return { text: t(key, { a, need: reason.need }), marks };
    }
    case 'pair': {
      const values = formatChoices(reason.values);
      const weighs = field.hasDarkCells && !field.lineAt(numbers[0]);
      return {
        text: sentences(
          t(lies(numbers[0]) ? 'liarAllows' : weighs ? 'weighedAllows' : 'allows', {
            a,
            values,
            truth: truthsOf(a),
          }),
          t(lies(numbers[1]) ? `thenLiar${verdict}` : `then${verdict}`, { b, truth: truthsOf(b) }),
        ),
        marks: { ...marks, circled: [numbers[0]], boxed: [numbers[1]], striped: reason.shared },
      };
    }
    case 'atLeast':
    case 'atMost':
      return {
        text: t(reason.kind, { a, b, count: reason.count }),
        marks: { ...marks, circled: [numbers[0]], boxed: [numbers[1]], striped: reason.shared },
      };
    case 'chain': {
      const { broken, forcedMines, forcedSafe } = reason;
      if (!broken) return { text: t(`cases${verdict}`), marks };
      const shown = field.valueAt(cells, broken);
      const circled = numbers.filter((number) => !sameCell(number, broken));
      return {
        text: t(lies(broken) ? `chainLiar${verdict}` : `chain${verdict}`, {
          b: shown,
          truth: truthsOf(shown),
        }),
        marks: { ...marks, circled, boxed: [broken], forcedMines, forcedSafe },
      };
    }
    case 'mineCount': {
      const { left } = reason;
      // "Left" is the word for the counter above the board, which goes by the flags.
      const isOnCounter = cells.join('').split('F').length - 1 === found.length;
      if (left === 0) return { text: t('noneLeft'), marks };
      const values = { left, found: found.length };
      return { text: t(isOnCounter ? `count${verdict}` : `provedCount${verdict}`, values), marks };
    }
  }
}

/**
 * @param {Loss} loss
 * @param {number} chance
 */
const chanceIn = ({ exact }, chance) => t(exact ? 'exactChance' : 'roughChance', { n: chance });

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
 * @param {Field} field
 * @returns {Words}
 */
export function review(loss, field) {
  const { cause, cell, cells, mineChance } = loss;
  const risk = chanceIn(loss, mineChance);
  const isChord = cause.kind === 'wrongFlag';
  const odds = isChord
    ? t('unproved', { risk })
    : cause.kind === 'needless'
      ? t('gamble', { risk })
      : blame(loss);
  /** @type {Words} */
  const { text, marks, pattern } =
    'proof' in cause && cause.proof ? explain(cause.proof, cells, field) : { text: odds, marks: {} };
  return {
    text: sentences(t(isChord ? 'trusted' : 'dug'), text),
    marks: { ...marks, wrong: [cell] },
    pattern,
  };
}
