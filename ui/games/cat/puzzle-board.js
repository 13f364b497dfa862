/** @import { CatPuzzleBoard, CatWhy, Cell, PuzzleScene } from '../../engine/types.js' */
/** @import { Pen } from '../../board/paint.js' */
/** @import { PuzzleHost, PuzzleWords } from '../game.js' */
/** @import { Marks } from './marks.js' */
import { withSymbol } from '../../board/cells.js';
import { CellGrid } from '../../board/grid.js';
import { figure } from '../../board/paint.js';
import { watchPresses } from '../../board/press.js';
import { Stage } from '../../board/stage.js';
import { el } from '../../kit/dom.js';
import { sentences, translator } from '../../kit/language.js';
import { drawFloor } from './floor.js';
import { Geometry } from './geometry.js';
import { describeCell, spokenCells } from './labels.js';
import { catOn } from './levels/preview.js';
import { drawMarks } from './marks.js';
import { drawCat } from './sprite.js';

const cat = translator('cat');
const ideas = translator('cat.ideas');
const t = translator('cat.puzzle');

/**
 * @param {PuzzleScene} scene
 * @param {boolean} explains
 * @returns {Pick<PuzzleWords, 'text' | 'unseen'> & { marks: Marks }}
 */
function describe({ board, stage, wrong, look, answers, why, theme }, explains) {
  const { within, cat: mind } = /** @type {CatPuzzleBoard} */ (board);
  const bad = wrong.at(-1);
  const idea = theme && ideas(/** @type {'net'} */ (theme));
  if (explains) {
    const { threat, route } = /** @type {CatWhy} */ (why);
    const showsThreat = within === null && threat.length > answers.length;
    return {
      marks: { good: answers, bad, ...(showsThreat ? { area: threat } : { route }) },
      text: sentences(idea, t(showsThreat ? 'threat' : 'stars', { n: answers.length })),
      unseen: spokenCells('starsAt', answers),
    };
  }
  if (stage === 'aided') {
    const miss = bad && t(within ? 'tooSlow' : 'getsAway');
    return {
      marks: { area: look, bad },
      text: sentences(miss, cat('lookAmong')),
      unseen: spokenCells('ringsAt', look),
    };
  }
  return {
    marks: { bad },
    text: within ? t('within', { n: within, cat: cat(mind) }) : t('hold', { cat: cat(mind) }),
  };
}

/** A position that takes one wall. */
export class PuzzleBoard {
  element = el('div', { class: 'board' });
  /** @type {CatPuzzleBoard} */
  #position = { grid: 'hex', board: ['C'], cat: 'perfect', within: null };
  /** @type {Cell[]} */
  #placed = [];
  /** @type {Cell | null} */
  #lit = null;
  /** @type {Marks} */
  #marks = {};
  #stage;
  #geometry;
  #grid;

  /** @param {PuzzleHost} host */
  constructor({ signal, play }) {
    const { element } = this;
    this.#stage = new Stage({
      element,
      signal,
      draw: (pen) => this.#draw(pen),
      onResize: () => this.#layout(),
    });
    this.#geometry = new Geometry(this.#position, this.#stage);
    /** @param {Cell} cell */
    const build = (cell) => play('pick', cell);
    this.#grid = new CellGrid(cat('name'), {
      box: (cell) => this.#geometry.box(cell),
      describe: (cell) => describeCell(this.#position.board, cell, this.#geometry.isEdge(cell)),
      activate: build,
    });
    element.append(this.#grid.element);
    /** @param {Cell | null} cell */
    const light = (cell) => {
      this.#lit = cell;
      this.#stage.redraw();
    };
    watchPresses(
      element,
      { cellAt: (point) => this.#geometry.cellAt(point), onPoint: light, onTap: build },
      signal,
    );
  }

  /**
   * @param {PuzzleScene} scene
   * @param {number | null} step
   */
  show(scene, step) {
    const position = /** @type {CatPuzzleBoard} */ (scene.board);
    const { marks, ...words } = describe(scene, step !== null);
    [this.#marks, this.#placed] = [marks, step === null ? scene.picked : []];
    const board = this.#placed.reduce((rows, cell) => withSymbol(rows, cell, '#'), position.board);
    this.#position = { ...position, board };
    this.#layout();
    return { ...words, steps: 1 };
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#grid.key(event);
  }

  #layout() {
    this.#geometry = new Geometry(this.#position, this.#stage);
    this.#grid.layout(this.#geometry.rows, this.#geometry.cols);
    this.#stage.redraw();
  }

  /** @param {Pen} pen */
  #draw(pen) {
    const [{ board, cat: mind }, geometry] = [this.#position, this.#geometry];
    drawFloor(pen, geometry, { board, placed: this.#placed, lit: this.#lit });
    figure(pen, geometry.centre(catOn(board)), geometry.size * 1.08, () =>
      drawCat(pen, { mind, mood: 'watchful' }),
    );
    drawMarks(pen, geometry, this.#marks, 1);
    return false;
  }
}
