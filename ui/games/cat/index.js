/** @import { CatAction, CatAnswer, CatOptions, CatQuestion, CatView } from '../../engine/types.js' */
/** @import { GameUi } from '../../app/game.js' */
import { sameCell } from '../../board/cells.js';
import { figure } from '../../board/paint.js';
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { badges } from './badges.js';
import { card, drawRing } from './card.js';
import { CHARACTERS } from './characters.js';
import { chooser } from './chooser.js';
import { guide } from './guide.js';
import { catChoices, gridChoices } from './labels.js';
import { learning } from './learning.js';
import { levelsPage, PLACES, placeOfLevel } from './levels/map.js';
import { mount, mountReplay } from './play.js';
import { drawCat } from './sprite.js';
import { isDuel, live, running, score, ways } from './together.js';

const t = translator('cat');

/** The counters and words of a game against the computer's cat. @type {Pick<typeof game, 'stats' | 'status' | 'verdict'>} */
const walling = {
  stats({ view: { placed, enclosedAt }, options, par: dealtPar, needsPar }) {
    const walls = {
      id: 'walls',
      label: t('walls'),
      value: [placed.length, options.limit ?? []].flat().join(' / '),
    };
    const par = options.level?.par ?? dealtPar;
    if (!par && !needsPar) return [walls];
    if (options.finish === 'enclose')
      return [walls, { id: 'par', label: t('par'), value: String(par ?? '…') }];
    // Par counts to the enclosure, so from then on the walls that it took stand beside it.
    if (enclosedAt === null)
      return [walls, { id: 'par', label: t('parToEnclose'), value: String(par ?? '…') }];
    return [walls, { id: 'par', label: t('enclosedIn', { n: enclosedAt }), value: String(par ?? '…') }];
  },

  status({ view, moves, assisted, options: { level } }) {
    if (moves === 0 && level?.par && assisted) return t('beginAssisted');
    if (moves === 0 && level?.par && view.levelNumber !== 1) return t('beginLevel', { n: level.par });
    if (moves === 0) return t(byInput('begin'));
    return t(view.status === 'enclosed' ? 'enclosed' : 'roaming');
  },

  verdict({ view: { placed, status, enclosedAt }, options, par: dealtPar }) {
    const n = placed.length;
    if (status === 'escaped' || status === 'outOfWalls')
      return { title: t(status), detail: t(`${status}Detail`, { n }), figure: t('score', { n }) };
    const par = options.level?.par ?? dealtPar;
    if (!par || enclosedAt === null) return { title: t('trapped') };
    const [over, wasChased] = [enclosedAt - par, enclosedAt < n];
    if (over > 0)
      return {
        title: t('trapped'),
        detail: t(wasChased ? 'enclosedOverPar' : 'overPar', { n: over, par, walls: enclosedAt }),
      };
    return {
      title: t('atPar'),
      detail: t(wasChased ? 'enclosedOnPar' : 'onPar', { n: enclosedAt }),
      isPerfect: true,
    };
  },
};

/** @param {CatOptions} options */
const wordsFor = ({ players }) => (players ? running : walling);

/** @type {GameUi<CatOptions, CatView, CatAction, CatQuestion, CatAnswer>} */
export const game = {
  ...card,
  guide,
  mount,
  mountReplay,
  badges,
  learning,
  together: { ways, score, isDuel },
  live,
  chooser,
  title: translator('cat.titles'),
  drawPoster(pen, { options, view }) {
    const isCaught = view.status === 'trapped';
    drawRing(pen, isCaught ? [0, 1, 2, 3, 4, 5] : [0, 2, 4]);
    figure(pen, { x: isCaught ? 0 : 40, y: 14 }, 150, () =>
      drawCat(pen, { mind: options.cat, mood: isCaught ? 'caught' : 'smug' }),
    );
  },
  look: {
    part: 'coat',
    draw: (pen, id) =>
      figure(pen, { x: 0, y: 22 }, 76, () => drawCat(pen, { mood: 'watchful', coat: id ?? '' })),
  },
  scoreName: () => t('scoreName'),
  place: ({ levelNumber, options }) =>
    levelNumber ? placeOfLevel(levelNumber) : CHARACTERS[options.cat].home,
  journey: { places: PLACES, page: levelsPage },
  describe: ({ grid, size, cat }) => t('summary', { grid: t(grid), size, cat: t(cat) }),
  effects(before, after) {
    if (sameCell(before.cat, after.cat)) return ['wall'];
    return before.placed.length === after.placed.length ? ['hop'] : ['wall', 'hop'];
  },

  remedies(error, asked) {
    if (error.kind !== 'noFairDeal' || !error.nearest) return [];
    const { nearest: options, seed } = error;
    const walls = options.walls === asked.walls ? '' : 'Walls';
    const limit = options.limit ? 'Limit' : 'Unlimited';
    const label = t(options.limit === asked.limit ? 'nearestWalls' : `nearest${walls}${limit}`, options);
    return [{ label, options, seed }];
  },

  fields: () => [
    {
      kind: 'choice',
      name: 'grid',
      label: t('grid'),
      choices: gridChoices(),
    },
    {
      kind: 'choice',
      name: 'cat',
      label: t('cat'),
      choices: catChoices(),
    },
    {
      kind: 'choice',
      name: 'finish',
      label: t('finish'),
      choices: { enclose: t('enclose'), capture: t('capture') },
    },
    { kind: 'number', name: 'size', label: t('size'), step: 2 },
    { kind: 'number', name: 'walls', label: t('dealtWalls'), step: 1 },
    { kind: 'number', name: 'limit', label: t('limit'), step: 1, blank: t('none') },
    { kind: 'number', name: 'seed', label: t('seed'), note: t('seedNote'), blank: t('random') },
  ],

  stats: (scene) => wordsFor(scene.options).stats(scene),
  status: (scene) => wordsFor(scene.options).status(scene),
  verdict: (scene) => wordsFor(scene.options).verdict(scene),
  announce: ({ view: { cat } }) => t('whereabouts', { row: cat[0] + 1, col: cat[1] + 1 }),
};
