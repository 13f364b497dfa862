/** @import { Pen } from '../../board/paint.js' */
/** @import { CatAction, CatOptions, CatView, Cell, Scene } from '../../engine/types.js' */
/** @import { Session } from '../game.js' */
import { sameCell } from '../../board/cells.js';
import { drawConfetti } from '../../board/confetti.js';
import { CellGrid } from '../../board/grid.js';
import { arch, easePop, progress } from '../../board/motion.js';
import { watchPresses } from '../../board/press.js';
import { Stage } from '../../board/stage.js';
import { el } from '../../kit/dom.js';
import { Actor } from './actor.js';
import { Geometry } from './geometry.js';
import { t } from './strings.js';
import { drawFloor } from './tiles.js';

const BUILD_MS = 220;

export class CatBoard {
  element = el('div', { class: 'board' });
  endingMs = 650;
  #actor = new Actor();
  /** @type {Cell | null} */
  #lit = null;
  /** @type {{ cell: Cell | null, at: number }} a tap that was refused */
  #knock = { cell: null, at: -Infinity };
  /** @type {Map<string, number>} */
  #builtAt = new Map();
  #wonAt = -Infinity;
  #session;
  #stage;
  #geometry;
  #grid;

  /** @param {Session<CatOptions, CatView, CatAction>} session */
  constructor(session) {
    const { element } = this;
    const { signal } = session;
    this.#session = session;
    this.#stage = new Stage({
      element,
      signal,
      draw: (pen, now) => this.#draw(pen, now),
      onResize: () => this.#layout(),
    });
    this.#geometry = new Geometry(session.scene.view, this.#stage);
    /** @param {Cell} cell */
    const build = (cell) => void this.#build(cell);
    this.#grid = new CellGrid(t('name'), {
      box: (cell) => this.#geometry.box(cell),
      describe: (cell) => this.#describe(cell),
      activate: build,
    });
    element.append(this.#grid.element);
    watchPresses(
      element,
      { cellAt: (point) => this.#geometry.cellAt(point), onPoint: (cell) => this.#point(cell), onTap: build },
      signal,
    );
  }

  /** @param {Scene<CatOptions, CatView> | null} before */
  show(before) {
    const { view, ending } = this.#session.scene;
    const now = performance.now();
    this.#actor.status = view.status;
    if (!before) {
      this.#layout();
      this.#actor.put(this.#geometry.place(view.cat));
      this.#builtAt.clear();
    } else if (before.view.placed.length !== view.placed.length) {
      this.#actor.hop(this.#geometry.place(view.cat));
      for (const wall of view.placed.slice(before.view.placed.length)) this.#builtAt.set(String(wall), now);
      this.#grid.refresh();
    }
    if (ending?.outcome !== 'won') this.#wonAt = -Infinity;
    else if (before && !before.ending) this.#wonAt = now;
    this.#stage.redraw();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#grid.key(event);
  }

  /** @param {Cell} cell */
  async #build(cell) {
    if (await this.#session.send({ type: 'play', action: { wall: cell } })) return;
    this.#knock = { cell, at: performance.now() };
    const { view, ending } = this.#session.scene;
    if (!ending && sameCell(cell, view.cat)) this.#actor.hop(this.#geometry.place(cell));
    this.#stage.redraw();
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    const lit = this.#session.scene.ending ? null : cell;
    if (sameCell(lit, this.#lit)) return;
    this.#lit = lit;
    this.#actor.focus = lit && this.#geometry.place(lit);
    this.#stage.redraw();
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const symbol = this.#session.scene.view.board[cell[0]][cell[1]];
    if (symbol === '.') return { state: 'free', label: t(this.#geometry.isEdge(cell) ? 'exit' : 'free') };
    const state = symbol === 'C' ? 'cat' : 'wall';
    return { state, label: t(state) };
  }

  #layout() {
    this.#geometry = new Geometry(this.#session.scene.view, this.#stage);
    this.#grid.layout(this.#geometry.rows, this.#geometry.cols);
  }

  /**
   * @param {Pen} pen
   * @param {number} now
   */
  #draw(pen, now) {
    const knock = progress(now, this.#knock.at, BUILD_MS);
    /** @param {Cell} cell */
    const growth = (cell) =>
      easePop(progress(now, this.#builtAt.get(String(cell)) ?? -Infinity, BUILD_MS)) -
      (sameCell(cell, this.#knock.cell) ? 0.12 * arch(knock) : 0);
    drawFloor(pen, this.#geometry, { ...this.#session.scene.view, lit: this.#lit, growth });
    const moving = this.#actor.draw(pen, this.#geometry, now);
    return drawConfetti(pen, this.#stage, now, this.#wonAt) || moving || knock < 1;
  }
}
