/** @import { Cell, MinesPuzzleBoard, PuzzleScene } from '../../engine/types.js' */
/** @import { PuzzleHost } from '../game.js' */
import { sameCell } from '../../board/cells.js';
import { CellGrid } from '../../board/grid.js';
import { Stage } from '../../board/stage.js';
import { el } from '../../kit/dom.js';
import { keyName } from '../../kit/keys.js';
import { translator } from '../../kit/language.js';
import { Camera } from './camera.js';
import { percent } from './marks.js';
import { FieldPainter } from './painter.js';
import { watchPointers } from './pointers.js';
import { puzzleView } from './puzzle-view.js';
import { digOrFlag } from './switch.js';
import { describeSymbol } from './symbols.js';

const t = translator('mines');

/** A minefield that stands still: a right dig is ticked, and shows no number. */
export class PuzzleBoard {
  element = el('div', { class: 'board' });
  #switch = digOrFlag();
  tool = this.#switch.element;
  #camera = new Camera(matchMedia('(pointer: coarse)').matches);
  #painter = new FieldPainter();
  #cells = ['.'];
  /** The puzzle's own rows, by which a new one is known. */
  #puzzle = '';
  /** The cells to keep in view. @type {Cell[]} */
  #focus = [];
  #host;
  #stage;
  #grid;

  /** @param {PuzzleHost} host */
  constructor(host) {
    const [{ element }, camera] = [this, this.#camera];
    this.#host = host;
    this.#stage = new Stage({
      element,
      signal: host.signal,
      draw: (pen, now, patch) => this.#painter.draw(pen, camera, this.#cells, now, patch),
      onResize: () => this.#frame(),
    });
    this.#grid = new CellGrid(t('name'), {
      box: (cell) => camera.box(cell),
      describe: (cell) => this.#describe(cell),
      activate: (cell) => this.#tap(cell),
      reveal: (cell) => this.#look(() => camera.reveal(cell)),
    });
    element.append(this.#grid.element);
    watchPointers(
      element,
      camera,
      {
        look: (moveCamera) => this.#look(moveCamera),
        point: (cell, aim) => {
          this.#painter.pointer = cell && { cell, aim };
          this.#stage.redraw();
        },
        tap: (cell) => this.#tap(cell),
        flag: (cell) => this.#isOpen(cell) || host.play('flag', cell),
        isOpen: (cell) => this.#isOpen(cell),
      },
      host.signal,
    );
  }

  /**
   * @param {PuzzleScene} scene
   * @param {number | null} step of the explanation
   */
  show(scene, step) {
    const { cells, marks, chances = null, ...words } = puzzleView(scene, step);
    const puzzle = String(/** @type {MinesPuzzleBoard} */ (scene.board).cells);
    const isNew = puzzle !== this.#puzzle;
    [this.#cells, this.#puzzle] = [cells, puzzle];
    this.#focus = [scene.focus ? [scene.focus] : [], marks.circled ?? [], marks.safe ?? []].flat();
    Object.assign(this.#painter, { marks, chances }, isNew && { pointer: null });
    if (isNew) this.#switch.setFlagging(scene.goal === 'allMines');
    if (isNew) this.#frame();
    else this.#look(() => Boolean(marks.circled) && this.#reveal());
    return words;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (keyName(event) !== 'f' || !this.#grid.hasFocus()) return this.#grid.key(event);
    if (!this.#isOpen(this.#grid.cursor)) this.#host.play('flag', this.#grid.cursor);
    return true;
  }

  /** @param {Cell} cell */
  #isOpen([row, col]) {
    return /\d/.test(this.#cells[row][col]);
  }

  /** @param {Cell} cell */
  #tap(cell) {
    this.#host.play(this.#switch.isFlagging() && !this.#isOpen(cell) ? 'flag' : 'pick', cell);
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const [row, col] = cell;
    const { marks, chances } = this.#painter;
    if (marks.cleared?.some((it) => sameCell(it, cell))) return { state: 'safe', label: t('provedSafe') };
    const chance = this.#cells[row][col] === '.' ? chances?.[row][col] : null;
    if (typeof chance === 'number') return { state: 'covered', label: t('risk', { risk: percent(chance) }) };
    return describeSymbol(this.#cells[row][col]);
  }

  #frame() {
    this.#camera.frame({ rows: this.#cells.length, cols: this.#cells[0].length }, this.#stage, false);
    this.#look(() => this.#reveal());
  }

  #reveal() {
    for (const cell of this.#focus) this.#camera.reveal(cell);
  }

  /** @param {() => unknown} moveCamera */
  #look(moveCamera) {
    moveCamera();
    const span = this.#camera.needsZoom ? this.#camera.visible() : undefined;
    this.#grid.layout(this.#cells.length, this.#cells[0].length, span);
    this.#stage.redraw();
  }
}
