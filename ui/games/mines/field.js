// The rules of the field on show, as far as drawing and describing it needs them.

/** @import { Cell, MinesFieldView } from '../../engine/types.js' */

/** Stands for a total, in the rows that {@link Field.withTotals} gives. */
export const TOTAL = 'T';
export const NO_CELL = '_';

/** @param {string | undefined} symbol */
export const isNumber = (symbol = '') => /[\da-c]/.test(symbol);

/** @param {string} symbol or several */
export const isDug = (symbol) => /[\da-c?]/.test(symbol);

export class Field {
  #offsets;
  #totals;

  /** @param {{ neighbours?: Cell[], field?: MinesFieldView }} view without `neighbours`, a number counts nothing */
  constructor({ neighbours = [], field } = {}) {
    this.isClassic = !field;
    this.isHex = field?.grid === 'hex';
    this.lies = field?.clues === 'liar';
    this.hasDarkCells = field?.clues === 'double';
    this.#offsets = [neighbours, field?.oddNeighbours ?? neighbours];
    this.#totals = field?.totals ?? { rowTotals: [], colTotals: [] };
  }

  /**
   * A view's rows with one more column and row for the totals, if it has any.
   * @param {string[]} cells
   */
  withTotals(cells) {
    const { rowTotals, colTotals } = this.#totals;
    if (rowTotals.length !== cells.length) return cells;
    /** @param {number | null} total */
    const symbol = (total) => (total === null ? NO_CELL : TOTAL);
    return [
      ...cells.map((text, row) => text + symbol(rowTotals[row])),
      colTotals.map(symbol).join('') + NO_CELL,
    ];
  }

  /**
   * Which line's total stands at a place, if any does.
   * @param {Cell} place
   * @returns {'row' | 'column' | null}
   */
  lineAt([row, col]) {
    const { rowTotals, colTotals } = this.#totals;
    if (rowTotals.length === 0) return null;
    return col === colTotals.length ? 'row' : row === rowTotals.length ? 'column' : null;
  }

  /**
   * What a number or a total shows.
   * @param {string[]} cells
   * @param {Cell} clue
   */
  valueAt(cells, [row, col]) {
    const line = this.lineAt([row, col]);
    if (!line) return Number.parseInt(cells[row][col], 13);
    return (line === 'row' ? this.#totals.rowTotals[row] : this.#totals.colTotals[col]) ?? Number.NaN;
  }

  /**
   * The cells that a number or a total counts.
   * @param {string[]} cells
   * @param {Cell} clue
   */
  counted(cells, [row, col]) {
    const line = this.lineAt([row, col]);
    /** @type {Cell[]} */
    const places = line
      ? Array.from({ length: line === 'row' ? col : row }, (_, at) =>
          line === 'row' ? [row, at] : [at, col],
        )
      : this.#offsets[row % 2].map(([down, right]) => [row + down, col + right]);
    return places.filter(([down, across]) => ![undefined, NO_CELL, TOTAL].includes(cells[down]?.[across]));
  }

  /** @param {Cell} cell */
  isDark([row, col]) {
    return this.hasDarkCells && (row + col) % 2 === 1;
  }

  /**
   * Whether a number or a total has all its flags, and counts no other covered cell.
   * @param {string[]} cells
   * @param {Cell} clue
   */
  isSettled(cells, clue) {
    const isTotal = this.lineAt(clue) !== null;
    let missing = this.valueAt(cells, clue);
    for (const cell of this.counted(cells, clue)) {
      const symbol = cells[cell[0]][cell[1]];
      if (symbol === '.') return false;
      if (symbol === 'F') missing -= !isTotal && this.isDark(cell) ? 2 : 1;
    }
    return Math.abs(missing) === (this.lies && !isTotal ? 1 : 0);
  }
}
