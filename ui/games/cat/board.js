/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { CatAction, CatAnswer, CatOptions, CatQuestion, CatView, Cell, Scene } from '../../engine/types.js' */
/** @import { Session } from '../game.js' */
/** @import { Marks } from './marks.js' */
import { overlap } from '../../board/boxes.js';
import { sameCell, withSymbol } from '../../board/cells.js';
import { drawConfetti } from '../../board/confetti.js';
import { CellGrid } from '../../board/grid.js';
import { arch, easePop, justNow, progress } from '../../board/motion.js';
import { watchPresses } from '../../board/press.js';
import { Stage } from '../../board/stage.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { sheetEvents } from '../../kit/sheet.js';
import { isHappy } from '../../screens/feedback.js';
import { Adviser } from './adviser.js';
import { AnimatedCat } from './animated-cat.js';
import { drawFloor, wallReach } from './floor.js';
import { Geometry } from './geometry.js';
import { describeCell } from './labels.js';
import { isTrial, openLevels } from './levels/map.js';
import { drawMarks } from './marks.js';
import { introduction } from './portrait.js';
import { drawPaw } from './sprite.js';
import { isRunning, sides } from './together.js';

const t = translator('cat');

/** @typedef {Session<CatOptions, CatView, CatAction, CatQuestion, CatAnswer>} CatSession */

const BUILD_MS = 220;

/** @param {CatSession} session */
export const mount = (session) => new CatBoard(session);

class CatBoard {
  element = el('div', { class: 'board' });
  endingMs = 650;
  #animatedCat = new AnimatedCat();
  /** @type {Cell | null} */
  #lit = null;
  /** @type {{ cell: Cell | null, at: number }} a tap that was refused */
  #knock = { cell: null, at: -Infinity };
  /** @type {Map<string, number>} */
  #builtAt = new Map();
  /** Walls whose animation began at the tap, before the engine has confirmed them. @type {Set<Cell>} */
  #rising = new Set();
  /** @type {Marks} */
  #marks = {};
  #markedAt = -Infinity;
  #wonAt = -Infinity;
  /** The position on show: the game's, or a review's. */
  #view;
  #session;
  #stage;
  #geometry;
  #grid;
  #adviser;
  #introduction;
  #map;
  #editor;

  /** @param {CatSession} session */
  constructor(session) {
    const { element } = this;
    const { signal } = session;
    this.#session = session;
    this.#view = session.scene.view;
    this.#stage = new Stage({
      element,
      signal,
      draw: (pen, now, patch) => this.#draw(pen, now, patch),
      onResize: () => this.#layout(),
    });
    this.#geometry = new Geometry(this.#view, this.#stage);
    /** @param {Cell} cell */
    const move = (cell) => void this.#move(cell);
    this.#grid = new CellGrid(t('name'), {
      box: (cell) => this.#geometry.box(cell),
      describe: (cell) => {
        const { state, label } = describeCell(this.#view.board, cell, this.#geometry.isEdge(cell));
        return this.#view.choices.some((it) => sameCell(it, cell))
          ? { state: 'step', label: t('canStep', { label }) }
          : { state, label };
      },
      activate: move,
    });
    element.append(this.#grid.element);
    watchPresses(
      element,
      {
        cellAt: (point) => this.#geometry.cellAt(point),
        onPoint: (cell, pressed) => this.#point(cell, pressed),
        onTap: move,
      },
      signal,
    );
    this.#adviser = new Adviser(session, {
      showInstead: (view) => this.#present(view ?? session.scene.view),
      mark: (marks) => this.#mark(marks),
      pointAt: (cell) => this.#grid.pointAt(cell),
    });
    this.#map = button(
      { action: 'levels', label: t('levels'), icon: 'map', look: 'tool', shortcut: 'L' },
      () => openLevels(session),
    );
    this.#editor = button({ action: 'back-to-editor', label: t('edit'), icon: 'pencil', look: 'tool' }, () =>
      openLevels(session, true),
    );
    this.tools = [this.#adviser.hintButton, this.#adviser.vision.element, this.#map, this.#editor];
    sheetEvents.addEventListener('change', () => this.#showWayOut(), { signal });
    this.controls = this.#adviser.chaseButton;
    this.#introduction = introduction(() => {
      const { options, view } = session.scene;
      return { options, words: options.players && sides(options.players, view) };
    }, signal);
    this.banner = this.#introduction.element;
  }

  /** @param {Scene<CatOptions, CatView> | null} before */
  show(before) {
    const { view, options, ending, moves } = this.#session.scene;
    if (before?.moves === moves) return;
    if (!before) {
      this.#view = view;
      this.#animatedCat.mind = options.cat;
      this.#introduction.show();
      this.#showWayOut();
      this.#layout();
      this.#animatedCat.put(this.#geometry.place(view.cat));
      this.#builtAt.clear();
      this.#rising.clear();
      this.#stage.redraw();
    }
    this.#present(view);
    this.#adviser.refresh(!before);
    this.#wonAt = before && isHappy(ending) ? performance.now() : -Infinity;
  }

  /** A level that is being tried leads back to the editor. */
  #showWayOut() {
    this.#map.hidden = isTrial(this.#session.scene.options);
    this.#editor.hidden = !this.#map.hidden;
  }

  /** @param {Cell | undefined} cell */
  pointOut(cell) {
    this.#mark(cell ? { bad: cell } : {});
  }

  debrief() {
    return this.#adviser.debrief();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#grid.key(event);
  }

  /**
   * Animates from the position on show to another on the same board.
   * @param {CatView} view
   */
  #present(view) {
    const before = this.#view;
    this.#view = view;
    this.#animatedCat.status = view.status;
    const isPairsWall = view.pair && sameCell(before.cat, view.cat);
    if (before !== view && !isPairsWall) this.#animatedCat.hop(this.#geometry.place(view.cat));
    for (const wall of view.placed.slice(before.placed.length)) {
      if (![...this.#rising].some((cell) => sameCell(cell, wall))) this.#builtAt.set(String(wall), justNow());
    }
    this.#grid.refresh();
    // A game under way gains a wall at a time, which is drawn as it grows.
    const isNextWall = view.placed.length === before.placed.length + 1 && view.status === before.status;
    const isSameGame = before.placed.every((wall, index) => sameCell(wall, view.placed[index]));
    const hasChoices = before.choices.length + view.choices.length > 0;
    if (isNextWall && isSameGame && !hasChoices) this.#redrawCells(view.placed.at(-1));
    else this.#stage.redraw();
  }

  /**
   * Redraws the cat too, because its eyes follow these cells.
   * @param {...(Cell | null | undefined)} cells
   */
  #redrawCells(...cells) {
    this.#stage.redraw(this.#animatedCat.reach(this.#geometry));
    for (const cell of cells) if (cell) this.#stage.redraw(wallReach(this.#geometry, cell));
  }

  /** @param {Marks} marks */
  #mark(marks) {
    if (Object.keys({ ...this.#marks, ...marks }).length > 0) this.#stage.redraw();
    this.#marks = marks;
    this.#markedAt = marks.good ? performance.now() : -Infinity;
    this.element.dataset.starred = marks.good?.join(' ') ?? '';
    this.element.dataset.route = marks.route?.join(' ') ?? '';
  }

  /**
   * Builds on the cell, or steps there if it is the cat's turn.
   * @param {Cell} cell
   */
  async #move(cell) {
    const { send, replay, scene } = this.#session;
    if (replay) return;
    const { review } = this.#adviser;
    // A tap on a starred tile of the review retries with that move.
    if (review && this.#marks.good?.some((good) => sameCell(good, cell)))
      send({ type: 'rewind', moves: review.backTo });
    const isStep = isRunning(scene);
    const answered = send({ type: 'play', action: isStep ? { step: cell } : { wall: cell } });
    if (!scene.ending && !isStep && this.#isFree(cell)) {
      this.#rising.add(cell);
      this.#builtAt.set(String(cell), justNow());
      this.#stage.drawNow(wallReach(this.#geometry, cell));
    }
    const isBuilt = await answered;
    this.#rising.delete(cell);
    if (isBuilt) return;
    this.#knock = { cell, at: performance.now() };
    if (!this.#session.scene.ending && sameCell(cell, this.#view.cat))
      this.#animatedCat.hop(this.#geometry.place(cell));
    this.#stage.redraw();
  }

  /** @param {Cell} cell */
  #isFree([row, col]) {
    return this.#view.board[row][col] === '.';
  }

  /**
   * @param {Cell | null} cell
   * @param {boolean} pressed
   */
  #point(cell, pressed) {
    const lit = this.#session.scene.ending ? null : cell;
    if (pressed) this.#animatedCat.freeze();
    else if (sameCell(lit, this.#lit)) return;
    this.#redrawCells(this.#lit, lit);
    this.#lit = lit;
    this.#animatedCat.focus = lit && this.#geometry.place(lit);
  }

  #layout() {
    this.#geometry = new Geometry(this.#view, this.#stage);
    this.#grid.layout(this.#geometry.rows, this.#geometry.cols);
  }

  /**
   * @param {Pen} pen
   * @param {number} now
   * @param {Box} patch
   */
  #draw(pen, now, patch) {
    const knock = progress(now, this.#knock.at, BUILD_MS);
    const marking = progress(now, this.#markedAt, BUILD_MS);
    /** @param {Cell} cell */
    const built = (cell) => progress(now, this.#builtAt.get(String(cell)) ?? -Infinity, BUILD_MS);
    /** @param {Cell} cell */
    const growth = (cell) =>
      easePop(built(cell)) - (sameCell(cell, this.#knock.cell) ? 0.12 * arch(knock) : 0);
    const rising = [...this.#rising].filter((cell) => this.#isFree(cell));
    const board = rising.reduce((rows, cell) => withSymbol(rows, cell, '#'), this.#view.board);
    const placed = [...this.#view.placed, ...rising];
    drawFloor(pen, this.#geometry, { board, placed, lit: this.#lit, growth, patch });
    drawMarks(pen, this.#geometry, { ...this.#marks, good: [] }, easePop(marking));
    drawMarks(pen, this.#geometry, { choices: this.#view.choices }, 1);
    const hasEscaped = this.#view.status === 'escaped';
    if (hasEscaped || overlap(patch, this.#animatedCat.reach(this.#geometry)))
      this.#animatedCat.draw(pen, this.#geometry, now);
    // Over the cat, whose head would hide a star on the tile behind it.
    drawMarks(pen, this.#geometry, { good: this.#marks.good }, easePop(marking));
    const moving = this.#animatedCat.isMoving(now);
    if (moving) this.#redrawCells();
    for (const wall of placed) if (built(wall) < 1) this.#stage.redraw(wallReach(this.#geometry, wall));
    const isFleeing = moving && hasEscaped;
    return drawConfetti(pen, this.#stage, now, this.#wonAt, drawPaw) || isFleeing || knock < 1 || marking < 1;
  }
}
