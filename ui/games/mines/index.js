/** @import { MinesAction, MinesAnswer, MinesOptions, MinesQuestion, MinesView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */

import { translator } from '../../kit/language.js';
import { mount } from './board.js';
import { card, clock, exactTime } from './card.js';
import { guide } from './guide.js';
import { describeSymbol } from './symbols.js';

const t = translator('mines');

/** @type {GameUi<MinesOptions, MinesView, MinesAction, MinesQuestion, MinesAnswer>} */
export const mines = {
  ...card,
  guide,
  mount,
  shortName: () => t('shortName'),
  describe: (options) => t('summary', options),
  effects: ({ cells }, { cells: after, last }) => [
    last && [cells, after].some((rows) => rows[last[0]][last[1]] === 'F') ? 'flag' : 'dig',
  ],

  timed: true,
  helpCosts: () => t('helpCosts'),
  loadLabel: () => t('openLayout'),

  remedies(error, options) {
    if (error.kind !== 'noLogicalBoard') return [];
    const { nearest } = error;
    const fair = nearest
      ? [{ label: t(nearest.mines === options.mines ? 'anyGrade' : 'fewerMines', nearest), options: nearest }]
      : [];
    return [...fair, { label: t('allowGuessing'), options: { ...options, noGuess: false } }];
  },

  modes: () => [
    { kind: 'switch', name: 'noGuess', label: t('noGuess'), note: t('noGuessNote') },
    {
      kind: 'choice',
      name: 'grade',
      label: t('grade'),
      choices: { any: t('any'), easy: t('easy'), tricky: t('tricky'), hard: t('hard') },
      needs: 'noGuess',
    },
  ],

  fields: () => [
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'mines', label: t('mines'), step: 1 },
    { kind: 'switch', name: 'opening', label: t('opening'), note: t('openingNote') },
    { kind: 'switch', name: 'winByFlags', label: t('winByFlags'), note: t('winByFlagsNote') },
  ],

  stats: ({ view, options, elapsedMs }) => [
    { id: 'grade', label: t('board'), value: t(view.grade ?? (options.noGuess ? 'logic' : 'luck')) },
    { id: 'mines', label: t('mines'), value: String(view.minesLeft) },
    { id: 'time', label: t('time'), value: clock(elapsedMs) },
  ],

  status({ view, options, moves }) {
    if (moves === 0) return t(options.imported ? 'beginImported' : 'begin');
    return t(view.minesLeft === options.mines ? 'howToFlag' : 'howToChord');
  },

  announce({ view: { cells, last } }) {
    if (!last) return '';
    const [row, col] = last;
    const n = cells.join('').split('.').length - 1;
    return t('lastMove', { row: row + 1, col: col + 1, label: describeSymbol(cells[row][col]).label, n });
  },

  verdict({ ending, options, elapsedMs }) {
    const outcome = ending?.outcome === 'won' ? 'won' : 'lost';
    return { title: t(outcome), detail: t(`${outcome}Detail`, { ...options, time: exactTime(elapsedMs) }) };
  },
};
