/** @import { Learning } from '../../app/game.js' */
import { stillPicture } from '../../art/picture.js';
import { cellsOf } from '../../board/cells.js';
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { mountPuzzle } from './puzzle.js';
import { drawTile } from './tiles.js';

const names = translator('mines.lessonNames');
const lessons = translator('mines.lessons');
const ideas = translator('mines.lessonIdeas');
const t = translator('mines.puzzle');

/** Each lesson's pattern in a few tiles, a row to a word. @type {Record<string, string>} */
const SKETCHES = {
  number: '1F 11',
  'big-number': 'FF 3F',
  satisfied: 'F. 1.',
  'one-number': 'F.. 111',
  chord: '.F. .1.',
  '1-1': '... 111',
  '1-1-wide': '... 11.',
  '1-2-mine': '..F 112',
  '1-2': '... 12F',
  '1-2-1': 'F.F 121',
  '1-2-2-1': '.FF. 1221',
  reduce: '... F21',
  'reduce-1-2': '..F F22',
  overlap: '1.2 1.2',
  corner: '.FF 13F',
  chain: '... 1.1 .2.',
  'last-mine': '1. .*',
  count: '1.. ... ..1',
  'coin-toss': 'qq 11',
  guess: '.q. 213',
};

/** @param {string[]} rows */
const sketch = (rows) =>
  stillPicture(72, (pen) => {
    const [down, across] = [rows.length, rows[0].length];
    const size = Math.min(40, 96 / Math.max(down, across));
    for (const [row, col] of cellsOf(rows)) {
      const centre = { x: (col + 0.5 - across / 2) * size, y: (row + 0.5 - down / 2) * size };
      figure(pen, centre, size, () => drawTile(pen, rows[row][col]));
    }
  });

/** @type {Learning} */
export const learning = {
  name: (id) => names(/** @type {'chain'} */ (id)),
  lesson: (id) => lessons(/** @type {'chain'} */ (id)),
  idea: (id) => ideas(/** @type {'chain'} */ (id)),
  picture: (id) => sketch(SKETCHES[id].split(' ')),
  mount: mountPuzzle,
  judge: ({ verdict, risk, exact }) =>
    t(exact ? /** @type {'safe'} */ (verdict) : 'unjudged', { risk: risk ?? 0 }),
  tryOut: {
    after: 'corner',
    label: () => t('tryTricky'),
    options: {
      rows: 10,
      cols: 10,
      mines: 15,
      opening: true,
      winByFlags: false,
      noGuess: true,
      grade: 'tricky',
    },
  },
};
