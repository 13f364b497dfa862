/** @import { Pen } from './paint.js' */
import { token } from '../kit/theme.js';
import { easeOut, progress } from './motion.js';

const COLOURS = ['cat', 'snake', 'mines', 'gold', 'berry'];
const PIECES = 60;
const GOLDEN_ANGLE = 2.39996;

/**
 * @param {Pen} pen
 * @param {{ width: number, height: number }} stage
 * @param {number} now
 * @param {number} start
 * @param {(pen: Pen) => void} drawEmblem the game's own piece, on a cell 100 wide
 * @returns {boolean} whether it is still falling
 */
export function drawConfetti(pen, { width, height }, now, start, drawEmblem) {
  const share = progress(now, start, 1600);
  if (share === 1) return false;
  const reach = Math.min(width, height) * 0.55 * easeOut(share);
  for (let piece = 0; piece < PIECES && share > 0; piece++) {
    const angle = piece * GOLDEN_ANGLE;
    const distance = reach * Math.sqrt((piece + 1) / PIECES);
    pen.save();
    pen.globalAlpha = Math.min(1, 4 * (1 - share));
    pen.translate(
      width / 2 + Math.cos(angle) * distance,
      height * (0.4 + 0.35 * share ** 2) + Math.sin(angle) * distance,
    );
    if (piece % 4 === 3) {
      pen.rotate(Math.sin(angle + share * 5) * 0.6);
      pen.scale(0.4, 0.4);
      drawEmblem(pen);
    } else {
      pen.rotate(angle + share * 8);
      pen.scale(1, Math.cos(piece + share * 14));
      pen.fillStyle = token(COLOURS[piece % COLOURS.length]);
      pen.fillRect(-5, -3, 10, 6);
    }
    pen.restore();
  }
  return true;
}
