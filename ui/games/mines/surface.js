/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell, MinesOptions, MinesView, Scene } from '../../engine/types.js' */
/** @import { Viewpoint } from './camera.js' */
/** @import { Marks } from './marks.js' */
/** @import { Aim } from './mouse.js' */
/** @import { Input } from './pointers.js' */
import { widened } from '../../board/boxes.js';
import { cellsOf, sameCell } from '../../board/cells.js';
import { drawConfetti } from '../../board/confetti.js';
import { CellGrid } from '../../board/grid.js';
import { Stage } from '../../board/stage.js';
import { el } from '../../kit/dom.js';
import { keyName } from '../../kit/keys.js';
import { translator } from '../../kit/language.js';
import { settingsEvents } from '../../kit/preferences.js';
import { themeEvents } from '../../kit/theme.js';
import { Camera, LARGEST_CELL } from './camera.js';
import { controls } from './controls.js';
import { Field, isDug, isNumber, NO_CELL, TOTAL } from './field.js';
import { overview } from './overview.js';
import { FieldPainter } from './painter.js';
import { watchPointers } from './pointers.js';
import { describeCell } from './symbols.js';
import { drawFlag } from './tiles.js';

const t = translator('mines');

/** @typedef {{ cells?: string[], marks?: Marks, chances?: (number | null)[][] | null }} Picture */

/** Past this many cells, only those in view get an element. */
const WHOLE_GRID_CELLS = 1000;
/** The elements follow the camera once it has been still this long, which keeps panning cheap. */
const GRID_LAG_MS = 90;

/** @type {Input} */
const NO_INPUT = { tap() {}, flag() {}, gestures: () => ({ tap: null, hold: null }) };

/** A minefield on the screen. Play, replays, puzzles, positions and previews all show theirs on one. */
export class Surface {
  element = el('div', { class: 'board' });
  /** The last press came down on a number that was not lit before. */
  wasLitByPress = false;
  #painter = new FieldPainter();
  /** With the totals, if the field has any. */
  #cells = ['.'];
  /** The cells that a new layout brings back into view: a deduction's, or the one that ended the game. @type {Cell[]} */
  #focus = [];
  /** The cells to bring into view once the stage has a size. @type {Cell[]} */
  #firstFocus = [];
  /** A position before the game's last is shown. */
  #isEarlier = false;
  /** The view to open on, once the stage has a size. @type {Viewpoint | null} */
  #firstViewpoint = null;
  /** While the field is shown whole, the view to go back to. @type {Viewpoint | null} */
  #closeViewpoint = null;
  #gridTimer = 0;
  #wonAt = -Infinity;
  #input;
  #turnsToFit;
  #onLook;
  #camera;
  #overview;
  #stage;
  #grid;
  #dropPresses;

  /**
   * @param {object} spec
   * @param {AbortSignal} spec.signal
   * @param {Input} [spec.input] without it the field is only looked at, so its cells may be small
   * @param {boolean} [spec.turnsToFit] a wide field is turned a quarter on an upright screen
   * @param {() => void} [spec.onLook] called when the view has moved and come to rest
   * @param {(pen: Pen, camera: Camera) => boolean} [spec.drawOver] returns whether it wants another frame
   */
  constructor({ signal, input = NO_INPUT, turnsToFit = false, onLook, drawOver }) {
    const { element } = this;
    const camera = new Camera(matchMedia('(pointer: coarse)').matches && input !== NO_INPUT);
    this.#input = input;
    this.#turnsToFit = turnsToFit;
    this.#onLook = onLook;
    this.#camera = camera;
    this.#overview = overview(camera, () => this.#look(() => camera.toggleZoom()));
    this.viewTool = this.#overview.element;
    this.#stage = new Stage({
      element,
      signal,
      draw: (pen, now, patch) => [this.#draw(pen, now, patch), drawOver?.(pen, camera)].some(Boolean),
      onResize: () => this.#resize(),
    });
    this.#grid = new CellGrid(t('name'), {
      box: (cell) => camera.box(cell),
      describe: (cell) => this.#describe(cell),
      activate: (cell) => this.#hasCell(cell) && input.tap(cell),
      isTurned: () => camera.turned,
      reveal: (cell) => {
        if (this.#grid.hasFocus()) this.#light(cell);
        if (!camera.canPan) return;
        this.#look(() => camera.reveal(cell));
        this.#layout();
      },
    });
    element.append(this.#grid.element);
    const field = {
      ...input,
      hasCell: (/** @type {Cell} */ cell) => this.#hasCell(cell),
      look: (/** @type {() => void} */ moveCamera) => this.#look(moveCamera),
      point: (/** @type {Cell | null} */ cell, /** @type {Aim | null} */ aim) => this.#point(cell, aim),
      isOpen: (/** @type {Cell} */ cell) => this.isOpen(cell),
    };
    this.#dropPresses = watchPointers(element, camera, field, signal);
    themeEvents.addEventListener('change', () => this.#layout(), { signal });
    this.#followCellSize();
    settingsEvents.addEventListener('change', () => this.#followCellSize(), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#gridTimer));
  }

  /** The keyboard's cell, while it is on the field. */
  get cursor() {
    return this.#grid.hasFocus() ? this.#grid.cursor : null;
  }

  /** The part in view, or `null` if the whole field shows anyway. */
  get viewpoint() {
    const { needsZoom, canPan, viewpoint } = this.#camera;
    return this.#stage.width === 0
      ? this.#firstViewpoint
      : needsZoom || canPan
        ? (this.#closeViewpoint ?? viewpoint)
        : null;
  }

  get marks() {
    return this.#painter.marks;
  }

  /**
   * Starts on another field.
   * @param {Pick<MinesView, 'cells'> & Partial<MinesView>} view `neighbours` is given where a number can be chorded
   * @param {Viewpoint | null} viewpoint
   */
  open(view, viewpoint = null) {
    const field = new Field(view);
    const cells = field.withTotals(view.cells);
    [this.#cells, this.#focus, this.#closeViewpoint, this.#wonAt] = [cells, [], null, -Infinity];
    this.#painter.reset(field);
    Object.assign(this.#camera, { isHex: field.isHex, mayShrink: !field.isClassic });
    this.#camera.frame({ rows: cells.length, cols: cells[0].length }, this.#stage, this.#mayTurn());
    if (this.#stage.width === 0) this.#firstViewpoint = viewpoint;
    else if (viewpoint) this.#camera.goTo(viewpoint);
    this.#layout();
    // Presses under way were aimed at the last field.
    this.#dropPresses();
  }

  /** @param {Picture} picture what it leaves out stays as it is */
  show({ cells = this.#cells, marks = this.#painter.marks, chances = this.#painter.chances }) {
    const hasMarks = Object.keys({ ...this.#painter.marks, ...marks }).length > 0;
    if (cells === this.#cells && chances === this.#painter.chances && !hasMarks) return;
    if (cells !== this.#cells) {
      this.#cells = this.#painter.field.withTotals(cells);
      this.#overview.draw(this.#cells);
    }
    Object.assign(this.#painter, { marks, chances });
    this.#grid.refresh();
    this.#stage.redraw();
  }

  /**
   * Shows a game's position, and animates the move that led to it.
   * @param {Scene<MinesOptions, MinesView>} scene
   * @param {Scene<MinesOptions, MinesView> | null} before `null` on a field that has just been opened
   */
  showMove({ view, ending }, before) {
    const isStill = controls().noAnimation;
    // The first dig brings the totals.
    const field = view.field ? new Field(view) : this.#painter.field;
    const isPatch = !isStill && !ending && field.isClassic && this.#cells === before?.view.cells;
    Object.assign(this.#painter, { field, slips: view.field?.mistakes ?? [] });
    this.#cells = field.withTotals(view.cells);
    this.#isEarlier = false;
    this.#focus = ending && view.last ? [view.last] : [];
    if (before && !isStill)
      this.#painter.animate(field.withTotals(before.view.cells), this.#cells, view.last);
    this.#painter.doubted = new Set(view.doubted.map(String));
    this.#painter.dimsSettled = !ending;
    if (ending?.outcome !== 'won' || isStill) this.#wonAt = -Infinity;
    else if (before && !before.ending) this.#wonAt = performance.now();
    this.showWhole(Boolean(ending));
    const fatal = (ending ? view : before?.ending && before.view)?.last;
    if (fatal) this.reveal([fatal]);
    this.#grid.refresh();
    this.#overview.draw(this.#cells);
    if (isPatch && String(before.view.doubted) === String(view.doubted)) this.#redrawChanges();
    else this.#stage.redraw();
  }

  /**
   * A field that is only looked at shows whole from its next layout on, however small its cells are then.
   * @param {boolean} isWhole `false` goes back to the view before
   */
  showWhole(isWhole) {
    if (isWhole === (this.#closeViewpoint !== null)) return;
    if (this.#closeViewpoint) this.#camera.goTo(this.#closeViewpoint);
    this.#closeViewpoint = isWhole ? this.#camera.viewpoint : null;
    this.#layout();
  }

  /**
   * Shows an ended game as it was before its last move, close enough to be read, or as it ended.
   * @param {string[]} cells
   * @param {boolean} isEarlier
   */
  lookBack(cells, isEarlier) {
    if (isEarlier && !this.#isEarlier) this.#look(() => this.#camera.showClose());
    this.#isEarlier = isEarlier;
    this.show({ cells });
  }

  /** @param {Cell[]} cells if they do not all fit, the last one stays in view */
  reveal(cells) {
    if (this.#camera.isUnsized) this.#firstFocus = [...cells];
    else if (cells.length > 0 && this.#camera.canPan) this.#look(() => this.#pan(cells));
  }

  /**
   * Shows a deduction, and brings the view and the keyboard's cursor to it.
   * @param {Marks} marks
   */
  pointOut(marks) {
    const { circled = [], boxed = [], guess = [], mines = [], safe = [], wrong = [], framed = [] } = marks;
    if (Object.keys({ ...this.marks, ...marks }).length === 0) return;
    this.#painter.lit = null;
    this.show({ marks });
    this.#focus = [guess, mines.slice(0, 8), safe.slice(0, 8), circled, boxed, wrong, framed].flat();
    this.reveal(this.#focus);
    const [target] = [wrong, safe, mines, guess].flat();
    if (target) this.#grid.pointAt(target);
  }

  /**
   * Starts to lift a cell's cover, before the engine has said what is under it.
   * @param {Cell} cell
   * @param {Promise<unknown>} answered
   */
  async lift(cell, answered) {
    if (!controls().noAnimation) this.#painter.lifting.add(cell);
    this.#stage.drawNow(this.#camera.box(cell));
    await answered;
    this.#painter.lifting.delete(cell);
    this.#stage.redraw(this.#camera.box(cell));
  }

  redraw() {
    this.#stage.redraw();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.wasLitByPress = false;
    if (keyName(event) !== 'f' || !this.cursor) return this.#grid.key(event);
    if (!event.repeat && this.#hasCell(this.cursor)) this.#input.flag(this.cursor);
    return true;
  }

  /** @param {Cell} cell */
  isOpen([row, col]) {
    return isDug(this.#cells[row][col]);
  }

  /** Lights the cells of the number or total that has the most to tell, to show how this field counts. */
  demonstrate() {
    const [cells, { field }] = [this.#cells, this.#painter];
    const clues = cellsOf(cells).filter((cell) => this.#isClue(cell) && field.valueAt(cells, cell) > 0);
    /** @param {Cell} clue */
    const reach = (clue) => field.counted(cells, clue).length + (field.lineAt(clue) ? cells.length : 0);
    const [widest] = clues.sort((a, b) => reach(b) - reach(a));
    if (widest) this.#light(widest);
  }

  /** @param {Cell} cell */
  #hasCell([row, col]) {
    return ![NO_CELL, TOTAL].includes(this.#cells[row][col]);
  }

  /** @param {Cell} cell */
  #isClue([row, col]) {
    return isNumber(this.#cells[row][col]) || this.#cells[row][col] === TOTAL;
  }

  /**
   * The light stays when a finger lifts, since the finger hid it.
   * @param {Cell} cell
   */
  #light(cell) {
    const lit = !this.#painter.field.isClassic && this.#isClue(cell) ? cell : null;
    if (sameCell(lit, this.#painter.lit)) return;
    this.#painter.lit = lit;
    this.#stage.redraw();
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const [[row, col], { marks, chances, doubted, field }] = [cell, this.#painter];
    if (doubted.has(String(cell))) return { state: 'doubted', label: t('doubted') };
    if (marks.cleared?.some((it) => sameCell(it, cell))) return { state: 'safe', label: t('provedSafe') };
    return describeCell(field, this.#cells, cell, chances?.[row]?.[col]);
  }

  /**
   * @param {Cell | null} cell
   * @param {Aim | null} aim
   */
  #point(cell, aim) {
    if (cell && aim && !this.#painter.pointer?.aim) this.wasLitByPress = !sameCell(cell, this.#painter.lit);
    if (cell) this.#light(cell);
    const pointer = cell && !this.#closeViewpoint ? { cell, aim } : null;
    const old = this.#painter.pointer;
    if (sameCell(old?.cell, pointer?.cell) && old?.aim === pointer?.aim) return;
    this.#painter.pointer = pointer;
    if (pointer?.aim) this.#painter.settle();
    // A pressed number presses its neighbours.
    for (const lit of [old, pointer])
      if (lit)
        this.#stage.redraw(
          widened(this.#camera.box(lit.cell), this.#camera.size * (this.#painter.field.isClassic ? 1 : 2)),
        );
  }

  #followCellSize() {
    const size = controls().cellSize || LARGEST_CELL;
    if (size === this.#camera.largestFit) return;
    const isWhole = !this.#camera.canPan;
    this.#camera.largestFit = size;
    if (this.#camera.isUnsized) return;
    if (isWhole) this.#camera.showAll();
    this.#layout();
  }

  #mayTurn() {
    return this.#turnsToFit && this.#painter.field.isClassic && innerHeight > innerWidth;
  }

  /** @param {Cell[]} cells */
  #pan(cells) {
    for (const cell of cells) this.#camera.reveal(cell);
  }

  /** @param {() => void} moveCamera */
  #look(moveCamera) {
    moveCamera();
    this.#overview.follow(this.#stage);
    this.#stage.redraw();
    clearTimeout(this.#gridTimer);
    this.#gridTimer = setTimeout(() => {
      this.#layout();
      this.#onLook?.();
    }, GRID_LAG_MS);
  }

  #resize() {
    const isFirst = this.#camera.isUnsized;
    this.#camera.resize(this.#stage, this.#mayTurn());
    if (this.#firstViewpoint) this.#camera.goTo(this.#firstViewpoint);
    if (isFirst && this.#closeViewpoint) this.#closeViewpoint = this.#camera.viewpoint;
    if (this.#closeViewpoint && !this.#isEarlier) this.#camera.showAll();
    this.#firstViewpoint = null;
    this.#pan([...this.#firstFocus.splice(0), ...this.#focus]);
    this.#layout();
  }

  #layout() {
    const [rows, cols] = [this.#cells.length, this.#cells[0].length];
    this.#grid.layout(rows, cols, rows * cols > WHOLE_GRID_CELLS ? this.#camera.visible() : undefined);
    this.viewTool.hidden = !this.#camera.needsZoom || this.#closeViewpoint !== null;
    this.#overview.draw(this.#cells);
    this.#overview.follow(this.#stage);
    this.#stage.redraw();
  }

  #redrawChanges() {
    const box = this.#painter.unsettled(this.#camera);
    if (box) this.#stage.redraw(box);
  }

  /**
   * @param {Pen} pen
   * @param {number} now
   * @param {Box} patch
   */
  #draw(pen, now, patch) {
    const isShaking = this.#painter.draw(pen, this.#camera, this.#cells, now, patch);
    this.#redrawChanges();
    return drawConfetti(pen, this.#stage, now, this.#wonAt, drawFlag) || isShaking;
  }
}
