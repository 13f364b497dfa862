/** @import { Style } from './tiles.js' */
import { keepDrawn } from '../../board/lost-pictures.js';
import { figure } from '../../board/paint.js';
import { el } from '../../kit/dom.js';
import { token } from '../../kit/theme.js';
import { drawChance } from './marks.js';
import { DARK, drawTile } from './tiles.js';

/** A hexagon is taller than it is wide. */
const HEX_ROOM = 1.16;

/** Tiles drawn once at the size in use, as a frame may stamp thousands. */
export class TileStamps {
  /** A stamp's side, in cells. */
  room = 1;
  /** @type {Map<string, HTMLCanvasElement>} */
  #stamps = new Map();
  #pixels = 0;
  /** @type {Style} */
  #style = {};
  #drawnFor = '';

  /**
   * @param {number} pixels a cell's side on the device
   * @param {Style} style
   */
  prepare(pixels, { isHex, lies }) {
    const drawnFor = String([pixels, token('cover'), token('dug'), isHex, lies]);
    if (drawnFor === this.#drawnFor) return;
    // Frees their pixels, and keeps them from being drawn again.
    for (const stamp of this.#stamps.values()) stamp.width = 0;
    this.#stamps.clear();
    [this.#drawnFor, this.#pixels, this.#style] = [drawnFor, pixels, { isHex, lies }];
    this.room = isHex ? Math.round(pixels * HEX_ROOM) / pixels : 1;
  }

  /** @param {string} face as for `drawTile`, or `%` and a chance in per cent */
  get(face) {
    const known = this.#stamps.get(face);
    if (known) return known;
    const [pixels, style, chance] = [this.#pixels, this.#style, face.split('%')[1]];
    const side = Math.round(pixels * this.room);
    const stamp = el('canvas', { width: side, height: side });
    keepDrawn(stamp, (pen) =>
      figure(pen, { x: side / 2, y: side / 2 }, pixels, () => {
        drawTile(pen, chance ? '.' : face, style);
        if (chance) drawChance(pen, Number(chance), style, face.includes(DARK));
      }),
    );
    this.#stamps.set(face, stamp);
    return stamp;
  }
}
