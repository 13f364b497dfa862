// The four minds as characters. What each wears is drawn on a head, so it fits the dog and the duck too.

/** @import { Place } from '../../art/scenery.js' */
/** @import { Pen } from '../../board/paint.js' */
/** @import { Mind } from '../../engine/types.js' */
import { line, oval, shape } from '../../board/paint.js';
import { inked } from './skins/parts.js';

/**
 * @typedef {object} Character
 * @property {string} coat a cat's colour token
 * @property {Place} home the scenery of its dealt boards
 * @property {{ ms: number, height: number }} hop
 * @property {number} [lids] how far its eyes are shut while it watches, from 0 to 1
 * @property {string} [lidColour]
 * @property {(pen: Pen) => void} [underEyes]
 * @property {(pen: Pen) => void} [onTop]
 */

/** @type {Record<Mind, Character>} */
export const CHARACTERS = {
  ray: {
    coat: 'smoke',
    home: 'garden',
    hop: { ms: 270, height: 0.55 },
    lids: 0.6,
    onTop(pen) {
      inked(pen, 'mines', 'M-22-22Q-14-52 16-48Q36-44 40-26Q30-34 21-33L22-22Z');
      inked(pen, 'white', 'M-25-25Q0-33 25-25Q28-18 22-17Q0-23-22-17Q-28-18-25-25Z');
      inked(pen, 'white', 'M34-23a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z');
    },
  },
  shortest: {
    coat: 'cat',
    home: 'orchard',
    hop: { ms: 140, height: 0.8 },
    onTop(pen) {
      inked(pen, 'berry', 'M-31-17L-49-27L-46-17L-54-8Z');
      inked(pen, 'berry', 'M-28-22Q0-30 28-22L33-13Q0-21-33-13Z');
    },
  },
  routes: {
    coat: 'lilac',
    home: 'woods',
    hop: { ms: 220, height: 0.25 },
    lids: 0.35,
    lidColour: 'mask',
    underEyes: (pen) =>
      shape(pen, 'mask', 'M-36-8Q-18-19 0-10Q18-19 36-8Q35 9 18 10Q7 10 0 2Q-7 10-18 10Q-35 9-36-8Z'),
  },
  perfect: {
    coat: 'snow',
    home: 'moon',
    hop: { ms: 200, height: 1 },
    onTop(pen) {
      inked(pen, 'gold', 'M-13-25L-17-44L-7-36L0-48L7-36L17-44L13-25Z');
      oval(pen, 'berry', 0, -31, 2.6);
      line(pen, 'duck-deep', 3, 'M3-2a12 12 0 1 0 24 0a12 12 0 1 0-24 0M25 5Q35 16 31 27');
    },
  },
};
