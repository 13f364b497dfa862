/** @import { CatEscape, CatPuzzleBoard, CatWhy, PuzzleScene } from '../../engine/types.js' */
/** @import { PuzzleBoard, PuzzleHost, PuzzleWords } from '../../app/game.js' */
/** @import { Marks } from './marks.js' */
import { sameCell, withSymbol } from '../../board/cells.js';
import { prefersReducedMotion } from '../../board/motion.js';
import { sentences, translator } from '../../kit/language.js';
import { catOn, withCatAt } from './drawing.js';
import { spokenCells } from './labels.js';
import { Surface } from './surface.js';

const cat = translator('cat');
const ideas = translator('cat.ideas');
const t = translator('cat.puzzle');

const HOP_MS = 420;
/** How long the cat stays on the edge before the puzzle comes back. */
const ESCAPED_MS = 1100;

/** @typedef {Pick<PuzzleWords, 'text' | 'unseen'> & { marks: Marks }} Description */

/**
 * @param {PuzzleScene} scene
 * @returns {Description}
 */
function explanation({ board, answers, drill, why }) {
  const { idea, threat, route, line } = /** @type {CatWhy} */ (why);
  // A lesson gives its reason above the board, so it is not repeated here.
  const reason = drill.kind !== 'lesson' && ideas(idea);
  const stars = spokenCells('starsAt', answers);
  if (line.length > 1) {
    const { board: rows } = /** @type {CatPuzzleBoard} */ (board);
    const later = line.slice(1).map(({ wall }) => wall);
    const path = [catOn(rows), ...line.flatMap(({ reply }) => (reply ? [reply] : []))];
    return {
      marks: { good: [line[0].wall], later, route: path },
      text: sentences(reason, t('line')),
      unseen: sentences(spokenCells('starsAt', [line[0].wall]), spokenCells('wallsAt', later)),
    };
  }
  const n = answers.length;
  if (threat.length > n && line.length === 0) {
    const unseen = sentences(stars, spokenCells('ringsAt', threat));
    return {
      marks: { good: answers, area: threat },
      text: sentences(reason, t('threat', { n })),
      unseen,
    };
  }
  const text = idea === 'two-ways' && threat.length === 3 ? t('fork') : sentences(reason, t('stars', { n }));
  return { marks: { good: answers, route }, text, unseen: stars };
}

/**
 * @param {PuzzleScene} scene
 * @returns {Description}
 */
function task({ board, drill, stage, wrong, look, refutation }) {
  const { within, cat: mind } = /** @type {CatPuzzleBoard} */ (board);
  // The answer depends on the cat's rule, which a lesson has already given.
  const hasRule = mind !== 'perfect' && drill.kind !== 'lesson';
  const rule = hasRule && t('rule', { cat: cat(mind), rule: cat(`${mind}Rule`) });
  const text = sentences(rule, within ? t('within', { n: within }) : t('hold'));
  if (stage !== 'aided') return { marks: {}, text: stage === 'found' ? '' : text };
  const miss = wrong.length > 0 && t(refutation ? 'getsAway' : 'tooSlow');
  return {
    marks: { area: look },
    text: sentences(miss, (within || hasRule) && text, cat('lookAmong')),
    unseen: spokenCells('ringsAt', look),
  };
}

/**
 * The marks at each hop of the cat's escape from a wrong wall.
 * @param {string[]} board
 * @param {CatEscape} escape
 * @returns {Marks[]}
 */
function hops(board, { turns, rest }) {
  const path = [catOn(board), ...turns.flatMap(({ reply }) => (reply ? [reply] : [])), ...rest];
  const [bad, ...later] = turns.map(({ wall }) => wall);
  return path.map((cat, hop) => ({ cat, bad, later: later.slice(0, hop), route: path.slice(0, hop + 1) }));
}

/**
 * A position that takes one wall.
 * @param {PuzzleHost} host
 * @returns {PuzzleBoard}
 */
export function mountPuzzle({ signal, play, reword }) {
  const surface = new Surface({
    signal,
    tap(cell) {
      // The second tap of a double tap.
      if (timer && sameCell(cell, surface.marks.bad)) return;
      if (timer) playOut([]);
      play('pick', cell);
    },
  });
  /** What shows while no escape is played out. @type {Parameters<Surface['show']>[0] & { marks: Marks }} */
  let still;
  /** The puzzle on show, and the wrong wall whose escape was last played, both as text. */
  let [opened, refuted] = ['', ''];
  let timer = 0;
  signal.addEventListener('abort', () => clearTimeout(timer));

  /** @param {Marks[]} steps */
  function playOut(steps) {
    const skipped = prefersReducedMotion() ? Math.max(0, steps.length - 1) : 0;
    const [step, ...rest] = steps.slice(skipped);
    clearTimeout(timer);
    if (rest.length > 0) timer = setTimeout(() => playOut(rest), HOP_MS);
    else timer = step ? setTimeout(reword, ESCAPED_MS + skipped * HOP_MS) : 0;
    surface.element.dataset.escape = step?.route?.join(' ') ?? '';
    surface.show(
      step?.cat
        ? {
            ...still,
            board: withCatAt(still.board, step.cat),
            status: rest.length > 0 ? 'roaming' : 'outOfWalls',
          }
        : still,
      {
        catWaits: true,
      },
    );
    surface.mark(step ?? still.marks);
  }

  return {
    element: surface.element,
    key: (event) => surface.key(event),
    show(scene, step) {
      const { grid, board, cat: mind } = /** @type {CatPuzzleBoard} */ (scene.board);
      const explains = step !== null || scene.stage === 'shown';
      const isWordless = scene.isExample && step === null;
      const { marks, ...words } = explains ? explanation(scene) : task(scene);
      const placed = explains ? [] : scene.picked;
      const built = placed.reduce((rows, cell) => withSymbol(rows, cell, '#'), board);
      still = { grid, board: built, placed, marks: { ...marks, bad: scene.wrong.at(-1) } };
      if (opened !== String([grid, board, mind])) surface.open(still, mind);
      const refutation = scene.drill.kind !== 'rush' && scene.stage !== 'found' && scene.refutation;
      const miss = refutation ? String([board, scene.wrong]) : '';
      playOut(miss && miss !== refuted ? hops(board, /** @type {CatEscape} */ (refutation)) : []);
      [opened, refuted] = [String([grid, board, mind]), miss];
      // The other words point at marks that the escape hides.
      if (isWordless) return { ...words, text: '', steps: 1 };
      return { ...(timer ? { text: t('watch') } : words), steps: explains ? 0 : 1 };
    },
  };
}
