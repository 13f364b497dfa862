/** @import { MinesOptions, Setup } from '../../engine/types.js' */
/** @import { Twist } from './twists.js' */
import { stillPicture } from '../../art/picture.js';
import { cellsOf } from '../../board/cells.js';
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { card } from './card.js';
import { drawTile } from './tiles.js';
import { twistName, twistRule, twistsOf } from './twists.js';

const t = translator('mines');
const other = translator('mines.other');

/** The presets of the other fields. */
const SIZES = ['small', 'medium', 'large'];

/** A few tiles of each, a row to a word. `D` is a dark cell, and `T` a total. */
const SKETCHES = {
  square: '... .2. ...',
  hex: '_.. .2. _..',
  cross: '__.__ __.__ ..2.. __.__ __.__',
  knight: '_._._ .___. __2__ .___. _._._',
  liar: '1. 03',
  double: '3D D.',
  blanks: '?1 .?',
  totals: '..T .._',
};

/** @param {keyof typeof SKETCHES} id */
const sketch = (id) =>
  stillPicture(72, (pen) => {
    const [rows, isHex] = [SKETCHES[id].split(' '), id === 'hex'];
    const size = Math.min(42, 98 / rows[0].length);
    for (const [row, col] of cellsOf(rows)) {
      const x = col + 0.5 - rows[0].length / 2 - (isHex && row !== 1 ? 0.5 : 0);
      const y = (row + 0.5 - rows.length / 2) * (isHex ? 0.87 : 1);
      const face = { D: '#.', T: '=1' }[rows[row][col]] ?? rows[row][col];
      figure(pen, { x: x * size, y: y * size }, size, () =>
        drawTile(pen, face, { isHex, lies: id === 'liar' }),
      );
    }
  });

/** @typedef {Record<string, any>} Values */

/** @param {Values} values */
const isOther = ({ family }) => family === 'other';
/** @param {Values} values */
const isDouble = ({ grid, twists }) => twists.includes('double') && ['square', 'cross'].includes(grid);

/** @type {(twist: Twist, when?: (values: Values) => boolean) => [string, import('../../kit/form.js').Pictured]} */
const pictured = (twist, when) => [
  twist,
  { label: twistName(twist), picture: sketch(twist), note: twistRule(twist), when },
];

/** @returns {import('../../kit/form.js').FormField[]} */
const otherFields = () => [
  {
    kind: 'pictures',
    name: 'grid',
    label: other('grid'),
    when: isOther,
    choices: Object.fromEntries([
      ['square', { label: other('square'), picture: sketch('square') }],
      pictured('hex'),
      pictured('cross'),
      pictured('knight'),
    ]),
  },
  {
    kind: 'pictures',
    name: 'twists',
    label: other('clues'),
    many: true,
    when: isOther,
    choices: Object.fromEntries([
      pictured('blanks'),
      pictured('totals'),
      pictured('double', (now) => !now.twists.includes('liar') && isDouble({ ...now, twists: ['double'] })),
      pictured('liar', (now) => !isDouble(now)),
    ]),
  },
  {
    kind: 'choice',
    name: 'size',
    label: other('size'),
    when: isOther,
    choices: Object.fromEntries(SIZES.map((id) => [id, card.presetName(id)])),
  },
];

/** @param {Values} values */
function read(values) {
  const { board, size, grade, noGuess } = values;
  const [grid, twists] = isOther(values) ? [values.grid, values.twists] : ['square', []];
  const clues = isDouble({ grid, twists }) ? 'double' : twists.includes('liar') ? 'liar' : 'plain';
  const [blanks, totals] = [twists.includes('blanks'), twists.includes('totals')];
  const modes = { grade, noGuess: noGuess || isOther(values), grid, clues, blanks, totals };
  return { preset: isOther(values) ? size : board, modes };
}

/**
 * @param {Setup<MinesOptions>} setup
 * @returns {import('../../app/game.js').Chooser}
 */
export function chooser({ presets, options: offered, scene }) {
  const boards = presets
    .filter(({ id }) => !SIZES.includes(id))
    .sort(({ options: a }, { options: b }) => a.rows * a.cols - b.rows * b.cols)
    .map(({ id, options }) => [id, { label: card.presetName(id), picture: card.preview(options) }]);
  const [last, twists] = [(!scene?.daily && scene?.preset) || presets[0].id, twistsOf(offered)];
  const wasOther = SIZES.includes(last) || twists.length > 0;
  return {
    fields: [
      {
        kind: 'choice',
        name: 'family',
        label: other('family'),
        choices: { classic: other('classic'), other: other('other') },
      },
      {
        kind: 'pictures',
        name: 'board',
        label: t('board'),
        choices: Object.fromEntries(boards),
        when: (now) => !isOther(now),
      },
      ...otherFields(),
      {
        kind: 'choice',
        name: 'grade',
        label: t('grade'),
        choices: { any: t('any'), easy: t('easy'), tricky: t('tricky'), hard: t('hard') },
        when: (now) => now.noGuess || isOther(now),
      },
      {
        kind: 'switch',
        name: 'noGuess',
        label: t('noGuess'),
        note: t('noGuessNote'),
        when: (now) => !isOther(now),
      },
    ],
    values: {
      ...offered,
      family: wasOther ? 'other' : 'classic',
      board: SIZES.includes(last) ? presets[0].id : last,
      size: SIZES.includes(last) ? last : SIZES[0],
      grid: wasOther ? (offered.grid ?? 'square') : 'hex',
      twists,
    },
    read,
  };
}
