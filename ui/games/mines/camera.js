/** @import { Span } from '../../board/grid.js' */
/** @import { Box, Point } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
import { clamp } from '../../board/motion.js';

/** Room for the tray around the cells. */
const MARGIN = 9;
const SMALLEST_CELL = 10;
/** From one row of hexagons to the next, and how far their points stick out, in widths of a cell. */
const HEX = { pitch: Math.sqrt(3) / 2, point: 0.08 };
export const LARGEST_CELL = 84;
/** The smallest cell size that can be tapped, and the size to use if the whole board needs less. */
const CELLS = { finger: { least: 28, close: 32 }, mouse: { least: 18, close: 28 } };

/**
 * @typedef {object} Viewpoint a view that can be returned to, on a stage of any shape
 * @property {number} size of a cell, or 0 for the whole board
 * @property {Point} centre in columns and rows
 */

/**
 * @param {number} x in widths of a cell
 * @param {number} y
 */
function nearestHexagon(x, y) {
  const above = Math.floor((y - 0.5) / HEX.pitch);
  const [one, other] = [above, above + 1].map((row) => {
    const shift = (row & 1) / 2;
    const col = Math.floor(x - shift);
    return { cell: [row, col], away: Math.hypot(x - (col + shift + 0.5), y - (row * HEX.pitch + 0.5)) };
  });
  return (one.away < other.away ? one : other).cell;
}

/** Which part of a board is on the stage, and how large. */
export class Camera {
  /** Whether the board is turned a quarter clockwise, which fits a wide one on a tall stage. */
  turned = false;
  /** Odd rows are shifted right by half a cell, and rows are closer together. Such a board is never turned. */
  isHex = false;
  /** Cells may be a little smaller than usual, on a board that has to be seen whole. */
  mayShrink = false;
  /** The side at which a cell stops growing to fill the stage. */
  largestFit = LARGEST_CELL;
  #stage = { width: 0, height: 0, ratio: 1 };
  #rows = 1;
  #cols = 1;
  #wanted = 1;
  /** The point of the board at the stage's middle, in cells. */
  #centre = { x: 0, y: 0 };
  #sizes;

  /** @param {boolean} byFinger */
  constructor(byFinger) {
    this.#sizes = byFinger ? CELLS.finger : CELLS.mouse;
  }

  /** A cell's side, in whole device pixels so that tiles stay sharp. */
  get size() {
    const { ratio } = this.#stage;
    return Math.max(1, Math.floor(this.#wanted * ratio)) / ratio;
  }

  /** Its stage has not been laid out yet. */
  get isUnsized() {
    return this.#stage.width === 0;
  }

  get #across() {
    if (this.isHex) return this.#cols + 0.5;
    return this.turned ? this.#rows : this.#cols;
  }

  get #down() {
    if (this.isHex) return (this.#rows - 1) * HEX.pitch + 1 + 2 * HEX.point;
    return this.turned ? this.#cols : this.#rows;
  }

  get #fitting() {
    const { width, height } = this.#stage;
    return Math.min((width - 2 * MARGIN) / this.#across, (height - 2 * MARGIN) / this.#down, this.largestFit);
  }

  /** Whether the board is too large to play whole. */
  get needsZoom() {
    return this.#fitting < Math.min(this.#sizes.least * (this.mayShrink ? 0.8 : 1), this.largestFit);
  }

  get canPan() {
    return this.size > this.#fitting;
  }

  /** @returns {Box} */
  get area() {
    const { width, height, ratio } = this.#stage;
    const { size } = this;
    const x = Math.round((width / 2 - this.#centre.x * size) * ratio) / ratio;
    const y = Math.round((height / 2 - this.#centre.y * size) * ratio) / ratio;
    return { x, y, width: this.#across * size, height: this.#down * size };
  }

  /** @returns {Viewpoint} */
  get viewpoint() {
    const { x, y } = this.#centre;
    return {
      size: this.canPan ? this.#wanted : 0,
      centre: this.turned ? { x: y, y: this.#rows - x } : { x, y },
    };
  }

  /** @param {Viewpoint} viewpoint */
  goTo({ size, centre }) {
    this.#centre = this.turned ? { x: this.#rows - centre.y, y: centre.x } : centre;
    this.#settle(size);
  }

  /**
   * Resets the zoom and position for a board.
   * @param {{ rows: number, cols: number }} board
   * @param {{ width: number, height: number, ratio: number }} stage
   * @param {boolean} isPortrait of the screen: the stage's own shape changes with the panels
   */
  frame({ rows, cols }, { width, height, ratio }, isPortrait) {
    [this.#rows, this.#cols, this.#stage] = [rows, cols, { width, height, ratio }];
    this.turned = isPortrait && cols > rows * 1.2;
    this.#centre = { x: this.#across / 2, y: this.#down / 2 };
    this.#settle(this.needsZoom ? this.#sizes.close : 0);
  }

  /**
   * Keeps the player's viewpoint on a stage of another size.
   * @param {{ width: number, height: number, ratio: number }} stage
   * @param {boolean} isPortrait
   */
  resize(stage, isPortrait) {
    const { viewpoint, needsZoom: neededZoom, isUnsized } = this;
    this.frame({ rows: this.#rows, cols: this.#cols }, stage, isPortrait);
    if (!isUnsized && neededZoom === this.needsZoom) this.goTo(viewpoint);
  }

  /** @param {Point} by */
  pan({ x, y }) {
    this.#centre = { x: this.#centre.x - x / this.size, y: this.#centre.y - y / this.size };
    this.#settle(this.#wanted);
  }

  /**
   * @param {number} factor
   * @param {Point} about stays over the same part of the board
   */
  zoom(factor, about) {
    const offset = { x: about.x - this.#stage.width / 2, y: about.y - this.#stage.height / 2 };
    const anchor = { x: this.#centre.x + offset.x / this.size, y: this.#centre.y + offset.y / this.size };
    this.#settle(this.#wanted * factor);
    this.#centre = anchor;
    this.pan(offset);
  }

  showAll() {
    this.#settle(0);
  }

  showClose() {
    this.#settle(this.needsZoom ? this.#sizes.close : 0);
  }

  toggleZoom() {
    if (this.#wanted < this.#sizes.least) this.showClose();
    else this.showAll();
  }

  /**
   * Pans just far enough to show a cell and its neighbours.
   * @param {Cell} cell
   */
  reveal(cell) {
    const { x, y, width: size } = this.box(cell);
    const { width, height } = this.#stage;
    this.pan({ x: clamp(x, size, width - 2 * size) - x, y: clamp(y, size, height - 2 * size) - y });
  }

  /**
   * @param {Cell} cell
   * @param {Box} area pass it in when placing many cells
   * @returns {Box}
   */
  box([row, col], area = this.area) {
    const size = area.width / this.#across;
    const [across, down] = this.isHex
      ? [col + (row % 2) / 2, row * HEX.pitch + HEX.point]
      : this.turned
        ? [this.#rows - 1 - row, col]
        : [col, row];
    return { x: area.x + across * size, y: area.y + down * size, width: size, height: size };
  }

  /** @param {Point} point */
  cellAt(point) {
    const [row, col] = this.#unbounded(point);
    const isOnBoard = row >= 0 && col >= 0 && row < this.#rows && col < this.#cols;
    return isOnBoard ? /** @type {Cell} */ ([row, col]) : null;
  }

  /** @returns {Span} */
  visible() {
    /** @type {(point: Point) => Cell} */
    const nearest = (point) => {
      const [row, col] = this.#unbounded(point);
      return [clamp(row, 0, this.#rows - 1), clamp(col, 0, this.#cols - 1)];
    };
    const { width, height } = this.#stage;
    const [first, last] = this.turned ? [width, 0] : [0, width];
    // The edge of the stage cuts through two lines of hexagons.
    const more = this.isHex ? this.size : 0;
    return {
      from: nearest({ x: first - more, y: -more }),
      to: nearest({ x: last + more, y: height + more }),
    };
  }

  /** @param {Point} point */
  #unbounded({ x, y }) {
    const { area, size } = this;
    if (this.isHex) return nearestHexagon((x - area.x) / size, (y - area.y) / size - HEX.point);
    const [across, down] = [Math.floor((x - area.x) / size), Math.floor((y - area.y) / size)];
    return this.turned ? [this.#rows - 1 - across, down] : [down, across];
  }

  /**
   * Takes the nearest allowed cell size, and keeps the board from drifting off the stage.
   * @param {number} size
   */
  #settle(size) {
    this.#wanted = clamp(size, Math.max(this.#fitting, SMALLEST_CELL), LARGEST_CELL);
    /** @type {(centre: number, cells: number, pixels: number) => number} */
    const within = (centre, cells, pixels) => {
      const half = (pixels / 2 - MARGIN) / this.size;
      return cells <= 2 * half ? cells / 2 : clamp(centre, half, cells - half);
    };
    const { width, height } = this.#stage;
    this.#centre = {
      x: within(this.#centre.x, this.#across, width),
      y: within(this.#centre.y, this.#down, height),
    };
  }
}
