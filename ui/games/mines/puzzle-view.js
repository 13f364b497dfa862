// What a puzzle's board shows and says at each stage.

import { cellsOf, isNeighbour, withSymbol } from '../../board/cells.js';
import { sentences, translator } from '../../kit/language.js';
import { explain, spoken } from './explain.js';
/** @import { Cell, Deduction, Judged, MinesPuzzleBoard, MinesWhy, PuzzleScene } from '../../engine/types.js' */
/** @import { PuzzleWords } from '../../app/game.js' */
/** @import { Gestures } from './gestures.js' */
/** @import { Marks } from './marks.js' */
import { howToDig, howToFlag } from './gestures.js';

const t = translator('mines.puzzle');

/** @typedef {PuzzleWords & { cells: string[], marks: Marks, chances?: MinesWhy['chances'] }} View */

/**
 * @param {string[]} cells
 * @param {Cell[]} safe drawn as dug, but with no number
 * @param {Cell[]} mines
 */
function decided(cells, safe, mines) {
  const dug = safe.reduce((rows, cell) => withSymbol(rows, cell, '0'), cells);
  return mines.reduce((rows, cell) => withSymbol(rows, cell, 'F'), dug);
}

/**
 * @param {MinesPuzzleBoard} board
 * @param {Cell[]} numbers
 */
const chorded = ({ cells, neighbours }, numbers) =>
  cellsOf(cells).filter(
    (cell) => cells[cell[0]][cell[1]] === '.' && numbers.some((it) => isNeighbour(neighbours, it, cell)),
  );

/**
 * @param {PuzzleScene} scene
 * @param {number} step
 * @returns {Omit<View, 'steps' | 'stat'>}
 */
function explanation({ board, why, goal, answers }, step) {
  const { cells } = /** @type {MinesPuzzleBoard} */ (board);
  const { steps, chances } = /** @type {MinesWhy} */ (why);
  if (goal === 'allChords') {
    const marks = { circled: answers, safe: chorded(/** @type {MinesPuzzleBoard} */ (board), answers) };
    return { cells, marks, text: t('allChordsWhy'), unseen: spoken(marks) };
  }
  if (steps.length === 0) {
    const text = t(goal === 'coinToss' ? 'coinTossWhy' : 'safestGuessWhy');
    return { cells, marks: { framed: answers }, chances, text, unseen: spoken({ framed: answers }) };
  }
  return deduced(cells, steps, step);
}

/**
 * One of a row of deductions, on the board as those before it have left it.
 * @param {string[]} cells
 * @param {Deduction[]} steps
 * @param {number} step
 */
function deduced(cells, steps, step) {
  const earlier = steps.slice(0, step);
  const cleared = earlier.flatMap(({ safe }) => safe);
  const then = decided(
    cells,
    cleared,
    earlier.flatMap(({ mines }) => mines),
  );
  const { text, marks } = explain(steps[step], then);
  return { cells: then, marks: { ...marks, cleared }, text, unseen: spoken(marks) };
}

/**
 * Why the dig of a game was wrong: the proof of its mine, or else its odds.
 * @param {PuzzleScene} scene
 * @param {Judged} mistake
 * @returns {Omit<View, 'steps' | 'stat'>[]}
 */
function stepsOfMistake({ board, why, mistake: proved }, { cell, risk }) {
  const [{ cells }, proof] = [
    /** @type {MinesPuzzleBoard} */ (board),
    /** @type {Deduction[]} */ (proved ?? []),
  ];
  const framed = [cell];
  if (proof.length === 0) {
    const chances = /** @type {MinesWhy | null} */ (why)?.chances;
    return [
      { cells, marks: { framed }, chances, text: t('dugUnproved', { risk }), unseen: spoken({ framed }) },
    ];
  }
  return proof.map((_, step) => {
    const view = deduced(cells, proof, step);
    return {
      ...view,
      marks: { ...view.marks, framed },
      text: sentences(step === 0 && t(proof.length > 1 ? 'dugProvedInSteps' : 'dugProved'), view.text),
    };
  });
}

/**
 * A lesson's example: the numbers of the step that has the lesson's idea, and all that the steps decide.
 * @param {PuzzleScene} scene
 */
function example(scene) {
  const { steps } = /** @type {MinesWhy} */ (scene.why);
  const { cells } = /** @type {MinesPuzzleBoard} */ (scene.board);
  const idea = steps.findIndex(({ pattern }) => pattern === scene.theme);
  const view = { ...explanation(scene, Math.max(0, idea)), cells, text: '' };
  if (steps.length === 0) return view;
  const [safe, mines] = [steps.flatMap((step) => step.safe), steps.flatMap((step) => step.mines)];
  const marks = { ...view.marks, cleared: [], safe, mines };
  return { ...view, marks, unseen: spoken(marks) };
}

/**
 * How to make the move that is asked for. Outside a lesson, it is said only where a tap would not do.
 * @param {PuzzleScene} scene
 * @param {Gestures} gestures
 */
function howToAnswer({ goal, drill }, gestures) {
  const act = goal === 'allMines' ? 'flag' : 'dig';
  if (goal === 'allChords' || (gestures.tap === act && drill.kind !== 'lesson')) return '';
  return act === 'flag' ? howToFlag(gestures) : howToDig(gestures);
}

/**
 * @param {PuzzleScene} scene
 * @param {number | null} step of the explanation, or `null` for the player's own moves
 * @param {Gestures} gestures
 * @param {Judged} [mistake] the dig of a game that the puzzle comes from. It is explained first.
 * @returns {View}
 */
export function puzzleView(scene, step, gestures, mistake) {
  const { goal, stage, picked, flagged, wrong, look, left, why } = scene;
  const board = /** @type {MinesPuzzleBoard} */ (scene.board);
  const { cells, mines } = board;
  const ofMistake = mistake ? stepsOfMistake(scene, mistake) : [];
  const steps = ofMistake.length + Math.max(1, /** @type {MinesWhy | null} */ (why)?.steps.length ?? 0);
  /** @param {string[]} shown */
  const stat = (shown) => t('minesLeft', { n: mines - shown.join('').split('F').length + 1 });
  if (step !== null || scene.isExample) {
    const view =
      step === null ? example(scene) : (ofMistake[step] ?? explanation(scene, step - ofMistake.length));
    return { ...view, steps, stat: stat(view.cells) };
  }
  const isGuess = goal === 'coinToss' || goal === 'safestGuess';
  const cleared = goal === 'allChords' ? chorded(board, picked) : isGuess ? [] : picked;
  const shown = decided(cells, cleared, flagged);
  const isAided = stage === 'aided';
  const rest = stage === 'shown' ? scene.answers.filter(([row, col]) => shown[row][col] !== '0') : [];
  const kind = goal === 'allMines' ? 'mines' : goal === 'allChords' ? 'circled' : isGuess ? 'framed' : 'safe';
  /** @type {Marks} */
  const marks = {
    cleared,
    wrong,
    guess: isGuess ? picked : [],
    framed: mistake ? [mistake.cell] : [],
    [kind]: rest,
    ...(isAided && { circled: look }),
  };
  const miss =
    wrong.length > 0 &&
    t(goal === 'allChords' ? 'cannotChord' : isGuess ? 'notThat' : (scene.disproved ?? 'notProved'));
  const dug = mistake && !isAided && t(mistake.verdict === 'blunder' ? 'youDugMine' : 'youDug', mistake);
  const task = sentences(dug, t(/** @type {'allSafe'} */ (goal), { n: left }));
  const help = isAided && sentences(miss, look.length > 0 ? t('look', { n: look.length }) : t('lookAway'));
  const text = isAided || stage === 'unaided' ? sentences(help, task, howToAnswer(scene, gestures)) : '';
  return { cells: shown, marks, text, unseen: spoken(marks), steps, stat: stat(shown) };
}
