/** @import { Cell } from '../engine/types.js' */
/** @import { Box } from './paint.js' */
import { el, fill, setAttribute } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { sameCell } from './cells.js';
import { clamp } from './motion.js';

/**
 * @typedef {object} GridSource
 * @property {(cell: Cell) => Box} box where a cell is on the stage
 * @property {(cell: Cell) => { state: string, label: string }} describe
 * @property {(cell: Cell) => void} activate
 * @property {(cell: Cell) => void} [reveal] brings a cell into view
 * @property {() => boolean} [isTurned] whether the board is drawn turned a quarter clockwise
 *
 * @typedef {{ from: Cell, to: Cell }} Span both corners included
 */

const t = translator('controls');

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The board as elements over the canvas, for the keyboard and screen readers. */
export class CellGrid {
  /** @type {Cell} */
  cursor = [0, 0];
  /** @type {Map<string, { cell: Cell, element: HTMLElement }>} */
  #cells = new Map();
  #rows = 0;
  #cols = 0;
  #span = '';
  #source;

  /**
   * @param {string} label
   * @param {GridSource} source
   */
  constructor(label, source) {
    this.#source = source;
    this.element = el('div', { class: 'grid', role: 'grid', 'aria-label': label });
    let pointed = false;
    this.element.addEventListener('pointerdown', () => {
      pointed = true;
    });
    // A second mouse button makes no pointer event.
    this.element.addEventListener('mousedown', ({ buttons }) => {
      pointed ||= buttons > 1;
    });
    // Real presses are read from the stage. A click without one comes from assistive software.
    this.element.addEventListener('click', (event) => {
      const cell = this.#cellOf(event.target);
      if (cell && (!pointed || event.detail === 0)) source.activate(cell);
      pointed = false;
    });
    this.element.addEventListener('focusin', (event) =>
      this.#setCursor(this.#cellOf(event.target) ?? this.cursor),
    );
  }

  /**
   * Places the cells, or only those in `span`.
   * @param {number} rows
   * @param {number} cols
   * @param {Span} [span]
   */
  layout(rows, cols, span = { from: [0, 0], to: [rows - 1, cols - 1] }) {
    if (rows !== this.#rows || cols !== this.#cols) this.cursor = [rows >> 1, cols >> 1];
    [this.#rows, this.#cols] = [rows, cols];
    setAttribute(this.element, 'aria-rowcount', rows);
    setAttribute(this.element, 'aria-colcount', cols);
    if (this.#span !== JSON.stringify(span)) this.#build(span);
    for (const { cell, element } of this.#cells.values()) {
      const { x, y, width, height } = this.#source.box(cell);
      element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    }
    this.refresh();
  }

  refresh() {
    for (const { cell, element } of this.#cells.values()) {
      const { state, label } = this.#source.describe(cell);
      if (element.dataset.state === state && element.dataset.label === label) continue;
      Object.assign(element.dataset, { state, label });
      element.setAttribute('aria-label', t('cell', { label, row: cell[0] + 1, col: cell[1] + 1 }));
    }
  }

  /**
   * Moves the cursor, so that Enter plays a hinted cell.
   * @param {Cell} cell
   */
  pointAt(cell) {
    if (this.hasFocus()) return this.#focus(cell);
    this.#setCursor(cell);
    this.#source.reveal?.(cell);
  }

  hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was the grid's
   */
  key(event) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [down, right] = this.#source.isTurned?.() ? [-arrow[1], arrow[0]] : arrow;
      const reach = this.hasFocus() ? 1 : 0;
      this.#focus([this.cursor[0] + down * reach, this.cursor[1] + right * reach]);
    } else if (!this.hasFocus()) return false;
    else if (event.key === 'Home') this.#focus([this.cursor[0], 0]);
    else if (event.key === 'End') this.#focus([this.cursor[0], this.#cols - 1]);
    else if (event.key !== 'Enter' && event.key !== ' ') return false;
    else if (!event.repeat) this.#source.activate(this.cursor);
    return true;
  }

  /** @param {Cell} wanted */
  #focus([row, col]) {
    this.#setCursor([clamp(row, 0, this.#rows - 1), clamp(col, 0, this.#cols - 1)]);
    this.#source.reveal?.(this.cursor);
    this.#cursorElement()?.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  #setCursor(cell) {
    this.#cursorElement()?.setAttribute('tabindex', '-1');
    this.cursor = cell;
    this.#cursorElement()?.setAttribute('tabindex', '0');
  }

  #cursorElement() {
    return this.#cells.get(String(this.cursor))?.element;
  }

  /** @param {EventTarget | null} target */
  #cellOf(target) {
    return target instanceof HTMLElement
      ? this.#cells.get(`${target.dataset.row},${target.dataset.col}`)?.cell
      : undefined;
  }

  /** @param {Span} span */
  #build(span) {
    const { from, to } = span;
    const hadFocus = this.hasFocus();
    this.#span = JSON.stringify(span);
    this.cursor = [clamp(this.cursor[0], from[0], to[0]), clamp(this.cursor[1], from[1], to[1])];
    this.#cells.clear();
    const lines = [];
    for (let row = from[0]; row <= to[0]; row++) {
      const line = el('div', { role: 'row', 'aria-rowindex': row + 1 });
      for (let col = from[1]; col <= to[1]; col++) {
        const tabindex = sameCell([row, col], this.cursor) ? 0 : -1;
        const element = el('div', {
          role: 'gridcell',
          'aria-colindex': col + 1,
          'data-row': row,
          'data-col': col,
          tabindex,
        });
        this.#cells.set(`${row},${col}`, { cell: [row, col], element: line.appendChild(element) });
      }
      lines.push(line);
    }
    fill(this.element, ...lines);
    if (hadFocus) this.#cursorElement()?.focus({ preventScroll: true });
  }
}
