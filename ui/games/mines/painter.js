/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell, MinesView } from '../../engine/types.js' */
/** @import { Camera } from './camera.js' */
/** @import { Marks } from './marks.js' */
/** @import { Aim } from './mouse.js' */
import { overlap, union, widened } from '../../board/boxes.js';
import { isNeighbour } from '../../board/cells.js';
import { arch, easeOut, easePop, progress } from '../../board/motion.js';
import { figure, oval, tray } from '../../board/paint.js';
import { drawMarks } from './marks.js';
import { TileStamps } from './stamps.js';
import { drawFlag, SETTLED } from './tiles.js';

const CHANGE_MS = 200;
/** An animation's progress in its first frame. At this point a shrinking cover still hides its number. */
const FIRST_SHARE = 0.15;
const RIPPLE_STEP_MS = 26;
const RIPPLE_MS = 450;
const BLAST_MS = 450;

/** Shared by every board, because the garbage collector is slow to free a canvas. */
const stamps = new TileStamps();

/** Draws a minefield, with each change rippling out from the cell that was played. */
export class FieldPainter {
  /** @type {{ cell: Cell, aim: Aim | null } | null} */
  pointer = null;
  /** @type {Marks} */
  marks = {};
  /** @type {(number | null)[][] | null} */
  chances = null;
  /** The cells with a question mark, as `row,col`. @type {Set<string>} */
  doubted = new Set();
  /** Whether a number fades once it has all its flags and no covered cell beside it. */
  dimsSettled = false;
  /** Dug cells whose cover has begun to shrink before the engine says what is under it. @type {Set<Cell>} */
  lifting = new Set();
  /** @type {Map<number, { cell: Cell, was: string, at: number }>} */
  #changes = new Map();
  /** @type {{ cell: Cell, at: number } | null} */
  #blast = null;
  /** @type {Cell[]} */
  #neighbours = [];

  /**
   * Starts on another field.
   * @param {Cell[]} neighbours the offsets of the cells that a pressed number presses
   */
  reset(neighbours) {
    this.#neighbours = neighbours;
    Object.assign(this, { pointer: null, marks: {}, chances: null, doubted: new Set(), dimsSettled: false });
    this.settle();
  }

  /**
   * @param {MinesView} before
   * @param {MinesView} view
   */
  animate(before, view) {
    const now = performance.now() - FIRST_SHARE * CHANGE_MS;
    const [lastRow, lastCol] = view.last ?? [0, 0];
    view.cells.forEach((text, row) => {
      const old = before.cells[row];
      for (let col = 0; text !== old && col < text.length; col++) {
        if (text[col] === old[col]) continue;
        const distance = text[col] === '.' ? 0 : Math.hypot(row - lastRow, col - lastCol);
        const at = now + RIPPLE_MS * (1 - Math.exp((-distance * RIPPLE_STEP_MS) / RIPPLE_MS));
        this.#changes.set(row * text.length + col, { cell: [row, col], was: old[col], at });
        if (text[col] === 'X') this.#blast = { cell: [row, col], at: now };
      }
    });
  }

  /** Ends the ripple, so that a finger comes down on the board as it is. */
  settle() {
    this.#changes.clear();
  }

  /**
   * The box around the cells that are animating, or `null` if none is.
   * @param {Camera} camera
   */
  unsettled(camera) {
    const { area, size } = camera;
    const boxes = [...this.#changes.values()].map(({ cell }) => camera.box(cell, area));
    // The numbers beside a change may fade.
    return boxes.length > 0 ? widened(boxes.reduce(union), size) : null;
  }

  /**
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {string[]} cells
   * @param {number} now
   * @param {Box} patch
   * @returns {boolean} whether the whole field is shaking
   */
  draw(pen, camera, cells, now, patch) {
    const blast = progress(now, this.#blast?.at ?? -Infinity, BLAST_MS);
    if (blast < 1) pen.translate(Math.sin(blast * 30) * 5 * (1 - blast), 0);
    const { area, size } = camera;
    const { from, to } = camera.visible();
    tray(pen, 'tray', area, 6, patch);
    stamps.prepare(Math.round(size * devicePixelRatio));
    for (let row = from[0]; row <= to[0]; row++) {
      for (let col = from[1]; col <= to[1]; col++) {
        const box = camera.box([row, col], area);
        if (blast === 1 && !overlap(box, patch)) continue;
        const change = this.#changes.get(row * cells[0].length + col);
        const share = change ? progress(now, change.at, CHANGE_MS) : 1;
        if (change && share < 1) this.#drawChange(pen, box, change.was, cells[row][col], share);
        else this.#stamp(pen, this.#face(cells, row, col), box);
      }
    }
    for (const cell of this.lifting) {
      const isCovered = cells[cell[0]]?.[cell[1]] === '.';
      if (isCovered) this.#drawChange(pen, camera.box(cell, area), '.', '0', FIRST_SHARE);
    }
    drawMarks(pen, camera, this.marks, cells, this.chances);
    if (this.#blast && blast < 1) {
      const { x, y } = camera.box(this.#blast.cell);
      pen.globalAlpha = 0.7 * (1 - blast);
      oval(pen, 'gold', x + size / 2, y + size / 2, size * 3 * easeOut(blast));
      pen.globalAlpha = 1;
    }
    for (const [index, { at }] of this.#changes)
      if (progress(now, at, CHANGE_MS) === 1) this.#changes.delete(index);
    return blast < 1;
  }

  /**
   * @param {string[]} cells
   * @param {number} row
   * @param {number} col
   */
  #face(cells, row, col) {
    if (this.#isSettled(cells, row, col)) return `${SETTLED}${cells[row][col]}`;
    if (cells[row][col] !== '.') return cells[row][col];
    if (this.#isPressed(cells, row, col)) return '_';
    const chance = this.chances?.[row][col];
    if (typeof chance === 'number') return chance;
    if (this.doubted.size > 0 && this.doubted.has(`${row},${col}`)) return '?';
    const { cell, aim } = this.pointer ?? {};
    return !aim && cell?.[0] === row && cell[1] === col ? ',' : '.';
  }

  /**
   * @param {string[]} cells
   * @param {number} row
   * @param {number} col
   */
  #isSettled(cells, row, col) {
    let missing = Number(cells[row][col]);
    if (!this.dimsSettled || !(missing > 0)) return false;
    for (const [down, right] of this.#neighbours) {
      const symbol = cells[row + down]?.[col + right];
      if (symbol === '.') return false;
      if (symbol === 'F') missing--;
    }
    return missing === 0;
  }

  /**
   * Whether a release would open a covered cell: it is being dug, or touches a pressed number.
   * @param {string[]} cells
   * @param {number} row
   * @param {number} col
   */
  #isPressed(cells, row, col) {
    if (!this.pointer?.aim) return false;
    const [atRow, atCol] = this.pointer.cell;
    if (/[1-8]/.test(cells[atRow][atCol]))
      return isNeighbour(this.#neighbours, this.pointer.cell, [row, col]);
    return row === atRow && col === atCol && this.pointer.aim === 'dig';
  }

  /**
   * @param {Pen} pen
   * @param {string | number} symbol
   * @param {Box} box
   */
  #stamp(pen, symbol, { x, y, width }, scale = 1) {
    const inset = (width * (1 - scale)) / 2;
    pen.drawImage(stamps.get(symbol), x + inset, y + inset, width * scale, width * scale);
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   * @param {string} was
   * @param {string} symbol
   * @param {number} share
   */
  #drawChange(pen, box, was, symbol, share) {
    if (symbol === 'F') {
      this.#stamp(pen, '.', box);
      const centre = { x: box.x + box.width / 2, y: box.y + box.height * (0.5 - 0.3 * arch(share)) };
      figure(pen, centre, box.width * easePop(share), () => drawFlag(pen));
    } else {
      this.#stamp(pen, symbol, box);
      this.#stamp(pen, was, box, 1 - easeOut(share));
    }
  }
}
