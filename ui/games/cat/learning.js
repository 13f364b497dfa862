/** @import { Learning } from '../../app/game.js' */
import { translator } from '../../kit/language.js';
import { sketch } from './portrait.js';
import { mountPuzzle } from './puzzle.js';

const names = translator('cat.lessonNames');
const lessons = translator('cat.lessons');
const ideas = translator('cat.lessonIdeas');
const t = translator('cat.puzzle');

/** Each lesson's idea in a few tiles. @type {Record<string, [import('../../engine/types.js').Grid, string[]]>} */
const SKETCHES = {
  net: ['hex', [' ## ', '#C+ ', ' ## ']],
  exit: ['hex', [' ..e', '.C+ ', ' ..e']],
  'two-ways': ['hex', [' ..e', '.C+ ', ' #.e']],
  squares: ['square4', ['e+ee', '.C.e', '...e']],
  'net-in-two': ['hex', [' #+ ', '#C# ', ' +# ']],
  distance: ['hex', ['..##', 'C.+ ', '..##']],
  diagonals: ['square8', ['.#+', '.C#', '...']],
  wait: ['hex', [' #.+', 'eC. ', ' #.e']],
  lure: ['hex', ['.###', 'C..e', '.#+#']],
  'lure-dozy': ['hex', ['.#+#', 'C..e', '.###']],
};

/** @type {Learning} */
export const learning = {
  name: (id) => names(/** @type {'net'} */ (id)),
  lesson: (id) => lessons(/** @type {'net'} */ (id)),
  idea: (id) => ideas(/** @type {'net'} */ (id)),
  picture: (id) =>
    sketch({ grid: SKETCHES[id][0], cat: id === 'lure-dozy' ? 'ray' : 'shortest' }, SKETCHES[id][1], 72),
  mount: mountPuzzle,
  judge: ({ verdict }) => t(/** @type {'held'} */ (verdict)),
};
