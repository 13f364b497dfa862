/** @import { Box, Point } from '../../board/paint.js' */
/** @import { Cell, Grid } from '../../engine/types.js' */
import { cellsOf } from '../../board/cells.js';

/** Where a cat board's cells fall on a stage. */
export class Geometry {
  /**
   * @param {{ grid: Grid, board: string[] }} position
   * @param {{ width: number, height: number }} stage
   */
  constructor({ grid, board }, { width, height }) {
    this.grid = grid;
    this.rows = board.length;
    this.cols = board[0].length;
    this.cells = cellsOf(board);
    this.shift = grid === 'hex' ? 0.5 : 0;
    this.pitch = grid === 'hex' ? Math.sqrt(3) / 2 : 1;
    const across = this.cols + this.shift;
    const down = (this.rows - 1) * this.pitch + (grid === 'hex' ? 1.15 : 1);
    this.rim = Math.min(width, height) > 500 ? 14 : 4;
    const margin = 2 * this.rim + 6;
    // Some headroom is kept for the ears of a cat on the top row.
    this.size = Math.max(1, Math.min((width - margin) / across, (height - margin) / (down + 0.5), 112));
    /** @type {Box} */
    this.area = {
      x: (width - across * this.size) / 2,
      y: (height - down * this.size) / 2,
      width: across * this.size,
      height: down * this.size,
    };
  }

  /**
   * A cell's centre in cell widths from the middle of the board, which a resize does not change.
   * @param {Cell} cell
   * @returns {Point}
   */
  place([row, col]) {
    const x = col + (row % 2) * this.shift - (this.cols - 1 + this.shift) / 2;
    return { x, y: (row - (this.rows - 1) / 2) * this.pitch };
  }

  /**
   * @param {Point} place
   * @returns {Point}
   */
  toStage({ x, y }) {
    const { area, size } = this;
    return { x: area.x + area.width / 2 + x * size, y: area.y + area.height / 2 + y * size };
  }

  /** @param {Cell} cell */
  centre(cell) {
    return this.toStage(this.place(cell));
  }

  /**
   * @param {Cell} cell
   * @returns {Box}
   */
  box(cell) {
    const { x, y } = this.centre(cell);
    const height = this.size * this.pitch;
    return { x: x - this.size / 2, y: y - height / 2, width: this.size, height };
  }

  /** @param {Cell} cell */
  isEdge([row, col]) {
    return row === 0 || col === 0 || row === this.rows - 1 || col === this.cols - 1;
  }

  /**
   * The nearest centre wins, which follows the hexagons' slanted sides and leaves no dead gaps.
   * @param {Point} point
   */
  cellAt(point) {
    let nearest = null;
    let least = this.size * 0.72;
    for (const cell of this.cells) {
      const { x, y } = this.centre(cell);
      const distance = Math.hypot(point.x - x, point.y - y);
      if (distance < least) [nearest, least] = [cell, distance];
    }
    return nearest;
  }
}
