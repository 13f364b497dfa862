// What the three animals share.

/** @import { Pen, Point } from '../../../board/paint.js' */
/** @import { Mind } from '../../../engine/types.js' */
import { line, mirrored, oval, roundedBox, shape } from '../../../board/paint.js';

/**
 * @typedef {'watchful' | 'hopping' | 'smug' | 'sulking' | 'caught' | 'running'} Mood
 *
 * @typedef {object} Pose
 * @property {Mood} mood
 * @property {Mind} [mind] the character
 * @property {string} [coat] a colour token, in place of the player's choice
 * @property {Point} [gaze] each part from −1 to 1
 * @property {number} [lift] height above the ground, from 0 to 1
 * @property {number} [squash] above 0 is flattened, below is stretched
 * @property {number} [lean] radians
 * @property {number} [wag] from −1 to 1
 * @property {boolean} [blinks]
 *
 * @typedef {Pose & { coat: string, lids: number, lidColour: string }} DressedPose
 *
 * @typedef {object} Skin
 * @property {string} [coat] its colour token, if every character has the same
 * @property {(pen: Pen, pose: DressedPose, isGlum: boolean) => void} body
 * @property {(pen: Pen, pose: DressedPose, isGlum: boolean) => void} skull with the origin in its middle
 * @property {(pen: Pen, pose: DressedPose) => void} face
 * @property {(pen: Pen) => void} print its footprint
 */

export const INK = 3.4;
export const TRUNK = 'M-24 30C-35 12-22-16 0-16S35 12 24 30Q0 36-24 30Z';

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} outline
 */
export function inked(pen, colour, outline) {
  shape(pen, colour, outline);
  line(pen, 'outline', INK, outline);
}

/**
 * The right eye.
 * @param {Pen} pen
 * @param {DressedPose} pose
 * @param {number} side
 */
export function drawEye(pen, { mood, gaze = { x: 0, y: 0 }, blinks, lids, lidColour }, side) {
  if (mood === 'caught') return line(pen, 'outline', INK, 'M22-7L11-1L22 4');
  if (mood === 'running') return line(pen, 'outline', INK, 'M9 1Q16-9 23 1');
  if (blinks) return line(pen, 'outline', INK, 'M9-1Q16 4 23-1');
  const [x, y] = [16 + gaze.x * side * 2.6, -1 + gaze.y * 2.6];
  oval(pen, 'white', 16, -1, 8.5, 9.5);
  oval(pen, 'outline', x, y, 5.6, 6.8);
  oval(pen, 'white', x - 1.8 * side, y - 2.6, 2);
  if (mood === 'smug') {
    shape(pen, lidColour, 'M6-12H26V-2H6Z');
    line(pen, 'outline', INK, 'M8-2H24');
  } else if (mood === 'sulking') {
    shape(pen, lidColour, 'M6-12H26V-6L6 0Z');
    line(pen, 'outline', INK, 'M8-0.5L25-5.5');
  } else if (lids > 0) {
    roundedBox(pen, lidColour, { x: 7, y: -11, width: 18, height: 19 * lids }, 2);
    roundedBox(pen, 'outline', { x: 6.5, y: 19 * lids - 12.5, width: 19, height: 3 }, 1.5);
  }
}

/** @type {Record<Mood, string>} */
const MOUTHS = {
  watchful: 'M-8 14Q-4 19 0 12Q4 19 8 14',
  smug: 'M-7 15Q3 20 11 11',
  sulking: 'M-6 19Q0 13 6 19',
  caught: 'M-8 18Q-4 13 0 17Q4 13 8 18',
  hopping: 'M-4 15Q0 13 4 15Q4 22 0 22T-4 15Z',
  running: 'M-8 13H8Q7 23 0 23T-8 13Z',
};

/** @param {Mood} mood */
export const isPanting = (mood) => mood === 'hopping' || mood === 'running';

/**
 * @param {Pen} pen
 * @param {Mood} mood
 */
export function drawMouth(pen, mood) {
  if (isPanting(mood)) shape(pen, 'berry', MOUTHS[mood]);
  line(pen, 'outline', 2.4, MOUTHS[mood]);
}

/**
 * A sitting animal with four legs, over the tail that is the pen's current path.
 * @param {Pen} pen
 * @param {string} coat
 */
export function drawSitting(pen, coat) {
  line(pen, 'outline', 11 + 2 * INK);
  line(pen, `${coat}-deep`, 11);
  inked(pen, coat, TRUNK);
  oval(pen, 'cat-cream', 0, 13, 13, 16);
  mirrored(pen, () => inked(pen, 'cat-cream', 'M3 30C3 21 20 21 20 30S3 37 3 30Z'));
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function drawPawPrint(pen, colour) {
  oval(pen, colour, 0, 11, 15, 12);
  mirrored(pen, () => {
    oval(pen, colour, 8, -14, 6, 8);
    oval(pen, colour, 21, -3, 6, 7);
  });
}
