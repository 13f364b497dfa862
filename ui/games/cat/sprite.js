/** @import { Pen, Point } from '../../board/paint.js' */
import { line, mirrored, oval, shape } from '../../board/paint.js';

/**
 * @typedef {'watchful' | 'hopping' | 'smug' | 'sulking' | 'caught' | 'running'} Mood
 *
 * @typedef {object} Pose
 * @property {Mood} mood
 * @property {Point} [gaze] each part from −1 to 1
 * @property {number} [lift] height above the ground, from 0 to 1
 * @property {number} [squash] above 0 is flattened, below is stretched
 * @property {number} [lean] radians
 * @property {number} [wag] from −1 to 1
 * @property {boolean} [blinks]
 */

const INK = 3.4;

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} outline
 */
function inked(pen, colour, outline) {
  shape(pen, colour, outline);
  line(pen, 'outline', INK, outline);
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {boolean} isGlum
 */
function drawBody(pen, { wag = 0 }, isGlum) {
  pen.beginPath();
  pen.moveTo(18, 24);
  if (isGlum) pen.bezierCurveTo(34, 34, 42, 24, 52, 28 + 4 * wag);
  else pen.bezierCurveTo(48, 28, 40 + 4 * wag, 4, 47 + 8 * wag, -8);
  line(pen, 'outline', 11 + 2 * INK);
  line(pen, 'cat-deep', 11);
  inked(pen, 'cat', 'M-24 30C-35 12-22-16 0-16S35 12 24 30Q0 36-24 30Z');
  oval(pen, 'cat-cream', 0, 13, 13, 16);
  mirrored(pen, () => {
    line(pen, 'cat-deep', 4, 'M24 9L19 11M25 18L20 19');
    inked(pen, 'cat-cream', 'M3 30C3 21 20 21 20 30S3 37 3 30Z');
  });
}

/**
 * The right eye.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} side
 */
function drawEye(pen, { mood, gaze = { x: 0, y: 0 }, blinks }, side) {
  if (mood === 'caught') return line(pen, 'outline', INK, 'M22-7L11-1L22 4');
  if (mood === 'running') return line(pen, 'outline', INK, 'M9 1Q16-9 23 1');
  if (blinks) return line(pen, 'outline', INK, 'M9-1Q16 4 23-1');
  const [x, y] = [16 + gaze.x * side * 2.6, -1 + gaze.y * 2.6];
  oval(pen, 'white', 16, -1, 8.5, 9.5);
  oval(pen, 'outline', x, y, 5.6, 6.8);
  oval(pen, 'white', x - 1.8 * side, y - 2.6, 2);
  if (mood === 'smug') {
    shape(pen, 'cat', 'M6-12H26V-2H6Z');
    line(pen, 'outline', INK, 'M8-2H24');
  } else if (mood === 'sulking') {
    shape(pen, 'cat', 'M6-12H26V-6L6 0Z');
    line(pen, 'outline', INK, 'M8-0.5L25-5.5');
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

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {boolean} isGlum
 */
function drawHead(pen, pose, isGlum) {
  const { mood, gaze = { x: 0, y: 0 } } = pose;
  pen.translate(gaze.x * 2, isGlum ? -25 : -31);
  mirrored(pen, () => {
    pen.translate(22, -18);
    pen.rotate(isGlum ? 0.75 : 0);
    inked(pen, 'cat', 'M-15-5Q-4-21 9-24Q16-12 12 8Z');
    shape(pen, 'cat-pink', 'M-5-6Q0-14 6-16Q9-9 8 0Z');
  });
  inked(pen, 'cat', 'M0-28C24-28 39-14 39 4S22 28 0 28S-39 22-39 4S-24-28 0-28Z');
  line(pen, 'cat-deep', 4, 'M0-24V-15M-9-23L-8-17M9-23L8-17');
  pen.translate(gaze.x * 2, gaze.y * 1.5);
  oval(pen, 'cat-cream', 0, 15, 15, 10);
  mirrored(pen, (side) => {
    oval(pen, 'cat-pink', 26, 12, 5.5, 3.6);
    drawEye(pen, pose, side);
    line(pen, 'outline', 1.8, 'M33 8L47 5M33 14L46 16');
  });
  if (mood === 'hopping' || mood === 'running') shape(pen, 'berry', MOUTHS[mood]);
  line(pen, 'outline', 2.4, MOUTHS[mood]);
  shape(pen, 'berry-deep', 'M-4 7Q0 5 4 7Q2 12 0 12T-4 7Z');
  if (mood === 'caught') shape(pen, 'mines', 'M25 5Q33 17 25 19Q17 17 25 5Z');
  if (mood === 'sulking')
    line(pen, 'berry', 3, 'M38-36Q44-35 45-41M51-39Q50-33 56-32M54-26Q48-27 47-21M41-23Q42-29 36-30');
}

/**
 * Draws the cat sitting on a cell 100 wide.
 * @param {Pen} pen
 * @param {Pose} pose
 */
export function drawCat(pen, pose) {
  const { mood, lift = 0, squash = 0, lean = 0 } = pose;
  const isGlum = mood === 'sulking' || mood === 'caught';
  oval(pen, 'shadow', 0, 32, 34 - 10 * lift, 9 - 3 * lift);
  // It stretches and leans from its feet.
  pen.translate(0, 32 - 42 * lift);
  pen.rotate(lean);
  pen.scale(1 + squash, 1 - squash);
  pen.translate(0, -32);
  drawBody(pen, pose, isGlum);
  drawHead(pen, pose, isGlum);
}
