/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell } from '../../engine/types.js' */
/** @import { Camera } from './camera.js' */
/** @import { Marks } from './marks.js' */
/** @import { Aim } from './mouse.js' */
import { overlap, union, widened } from '../../board/boxes.js';
import { cellsOf, sameCell } from '../../board/cells.js';
import { arch, easeOut, easePop, progress } from '../../board/motion.js';
import { figure, line, oval, shape, tray } from '../../board/paint.js';
import { token } from '../../kit/theme.js';
import { Field, isNumber, NO_CELL, TOTAL } from './field.js';
import { drawMarks, drawWeights } from './marks.js';
import { TileStamps } from './stamps.js';
import { DARK, drawFlag, outlineOf, SETTLED } from './tiles.js';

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
  field = new Field();
  /** The number or total whose cells are lit. @type {Cell | null} */
  lit = null;
  /** The digs in a level that nothing proved. @type {Cell[]} */
  slips = [];

  /**
   * Starts on another field.
   * @param {Field} field
   */
  reset(field) {
    Object.assign(this, { field, lit: null, slips: [] });
    Object.assign(this, { pointer: null, marks: {}, chances: null, doubted: new Set(), dimsSettled: false });
    this.settle();
  }

  /**
   * @param {string[]} before
   * @param {string[]} cells
   * @param {Cell | null} last the cell that was played
   */
  animate(before, cells, last) {
    const now = performance.now() - FIRST_SHARE * CHANGE_MS;
    const [lastRow, lastCol] = last ?? [0, 0];
    cells.forEach((text, row) => {
      const old = before[row];
      for (let col = 0; text !== old && col < text.length; col++) {
        if (text[col] === old[col] || text[col] === TOTAL) continue;
        const distance = text[col] === '.' ? 0 : Math.hypot(row - lastRow, col - lastCol);
        const at = now + RIPPLE_MS * (1 - Math.exp((-distance * RIPPLE_STEP_MS) / RIPPLE_MS));
        this.#changes.set(row * text.length + col, {
          cell: [row, col],
          was: this.#shaded(old[col], [row, col]),
          at,
        });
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
    if (boxes.length === 0) return null;
    // The numbers that count a changed cell may fade.
    return widened(this.field.isClassic ? boxes.reduce(union) : area, size);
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
    if (this.field.isClassic) tray(pen, 'tray', area, 6, patch);
    else this.#drawGround(pen, camera, cells);
    stamps.prepare(Math.round(size * devicePixelRatio), this.field);
    for (let row = from[0]; row <= to[0]; row++) {
      for (let col = from[1]; col <= to[1]; col++) {
        const box = camera.box([row, col], area);
        if (cells[row][col] === NO_CELL) continue;
        if (blast === 1 && !overlap(camera.isHex ? widened(box, size / 8) : box, patch)) continue;
        const change = this.#changes.get(row * cells[0].length + col);
        const share = change ? progress(now, change.at, CHANGE_MS) : 1;
        if (change && share < 1)
          this.#drawChange(pen, box, change.was, this.#shaded(cells[row][col], [row, col]), share);
        else this.#stamp(pen, this.#face(cells, row, col), box);
      }
    }
    for (const cell of this.lifting) {
      const isCovered = cells[cell[0]]?.[cell[1]] === '.';
      if (isCovered) this.#drawChange(pen, camera.box(cell, area), this.#shaded('.', cell), '0', FIRST_SHARE);
    }
    this.#drawLights(pen, camera, cells);
    drawMarks(
      pen,
      camera,
      { slipped: this.slips, touched: this.lit ? [this.lit] : [], ...this.marks },
      cells,
      this.chances,
    );
    if (this.field.hasDarkCells) drawWeights(pen, camera, this.marks, (cell) => this.field.isDark(cell));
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
   * The tray of a field that may have any outline.
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {string[]} cells
   */
  #drawGround(pen, camera, cells) {
    const { area, size } = camera;
    const places = cellsOf(cells).filter(([row, col]) => ![NO_CELL, TOTAL].includes(cells[row][col]));
    pen.beginPath();
    for (const cell of places) {
      const { x, y } = camera.box(cell, area);
      if (camera.isHex) {
        pen.moveTo(x + size / 2, y + size / 2);
        pen.arc(x + size / 2, y + size / 2, size * 0.6 + 3, 0, 2 * Math.PI);
      } else pen.rect(x + 4, y + 4, size - 8, size - 8);
    }
    pen.fillStyle = token('tray');
    pen.fill();
    if (!camera.isHex) line(pen, 'tray', 16);
  }

  /**
   * Lights the cells that the touched number counts, or else those of the number that a hint ends at.
   * @param {Pen} pen
   * @param {Camera} camera
   * @param {string[]} cells
   */
  #drawLights(pen, camera, cells) {
    const { circled = [], boxed = [] } = this.marks;
    const clue = this.lit ?? boxed[0] ?? (circled.length === 1 ? circled[0] : null);
    if (this.field.isClassic || !clue) return;
    const outline = outlineOf(this.field);
    for (const cell of this.field.counted(cells, clue)) {
      const { x, y, width } = camera.box(cell);
      figure(pen, { x: x + width / 2, y: y + width / 2 }, width * 0.96, () => {
        pen.globalAlpha = 0.22;
        shape(pen, 'white', outline);
        pen.globalAlpha = 1;
        line(pen, 'ink', 5, outline);
      });
    }
  }

  /**
   * @param {string} face
   * @param {Cell} cell
   */
  #shaded(face, cell) {
    return this.field.isDark(cell) ? DARK + face : face;
  }

  /**
   * @param {string[]} cells
   * @param {number} row
   * @param {number} col
   */
  #face(cells, row, col) {
    const symbol = cells[row][col];
    if (symbol === '.') return this.#shaded(this.#cover(cells, row, col), [row, col]);
    if (symbol !== TOTAL && !isNumber(symbol)) return this.#shaded(symbol, [row, col]);
    const isShown = symbol !== '0' || this.field.lies;
    const dims = this.dimsSettled && isShown && this.field.isSettled(cells, [row, col]);
    return (dims ? SETTLED : '') + (symbol === TOTAL ? `=${this.field.valueAt(cells, [row, col])}` : symbol);
  }

  /**
   * @param {string[]} cells
   * @param {number} row
   * @param {number} col
   */
  #cover(cells, row, col) {
    if (this.#isPressed(cells, row, col)) return 'p';
    const chance = this.chances?.[row][col];
    if (typeof chance === 'number') return `%${chance}`;
    if (this.doubted.size > 0 && this.doubted.has(`${row},${col}`)) return 'q';
    const { cell, aim } = this.pointer ?? {};
    return !aim && cell?.[0] === row && cell[1] === col ? ',' : '.';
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
    if (/[1-9a-c]/.test(cells[atRow][atCol]) && !this.field.lies)
      return this.field.counted(cells, this.pointer.cell).some((it) => sameCell(it, [row, col]));
    return row === atRow && col === atCol && this.pointer.aim === 'dig';
  }

  /**
   * @param {Pen} pen
   * @param {string} symbol
   * @param {Box} box
   */
  #stamp(pen, symbol, { x, y, width }, scale = 1) {
    const side = width * scale * stamps.room;
    const inset = (width - side) / 2;
    pen.drawImage(stamps.get(symbol), x + inset, y + inset, side, side);
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   * @param {string} was
   * @param {string} symbol
   * @param {number} share
   */
  #drawChange(pen, box, was, symbol, share) {
    if (symbol.endsWith('F')) {
      this.#stamp(pen, symbol.replace('F', '.'), box);
      const centre = { x: box.x + box.width / 2, y: box.y + box.height * (0.5 - 0.3 * arch(share)) };
      figure(pen, centre, box.width * easePop(share), () => drawFlag(pen));
    } else {
      this.#stamp(pen, symbol, box);
      this.#stamp(pen, was, box, 1 - easeOut(share));
    }
  }
}
