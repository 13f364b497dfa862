/** @import { MinesAction, MinesAnswer, MinesOptions, MinesQuestion, MinesView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */
import { figure, slab } from '../../board/paint.js';
import { clock, describeSymbol, exactTime, t } from './strings.js';
import { drawTile } from './tiles.js';

/** @type {GameUi<MinesOptions, MinesView, MinesAction, MinesQuestion, MinesAnswer>} */
export const mines = {
  id: 'mines',
  name: () => t('name'),
  shortName: () => t('shortName'),
  tagline: () => t('tagline'),
  presetName: (id) => t(/** @type {'starter'} */ (id)),
  describe: (options) => t('summary', options),
  formatScore: exactTime,
  effects: ({ cells }, { cells: after, last }) => [
    last && [cells, after].some((rows) => rows[last[0]][last[1]] === 'F') ? 'flag' : 'dig',
  ],
  load: () => import('./board.js'),

  drawCard(pen) {
    pen.rotate(-0.08);
    slab(pen, 'card', { x: -120, y: -120, width: 240, height: 240 }, 26);
    [...'1F.12.01F'].forEach((symbol, index) => {
      const centre = { x: ((index % 3) - 1) * 74, y: (Math.floor(index / 3) - 1) * 74 };
      figure(pen, centre, 74, () => drawTile(pen, symbol));
    });
  },

  title: ({ options }) => (options.imported ? t('imported') : null),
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

  describeModes: ({ noGuess, grade = 'any' }) => (noGuess ? (grade === 'any' ? '' : t(grade)) : t('luck')),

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
    const outcome = ending?.outcome ?? 'lost';
    return { title: t(outcome), detail: t(`${outcome}Detail`, { ...options, time: exactTime(elapsedMs) }) };
  },
};
