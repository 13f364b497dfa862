/** @import { Skin } from './parts.js' */
import { line, mirrored, oval, shape } from '../../../board/paint.js';
import { drawEye, drawMouth, drawPawPrint, drawSitting, inked } from './parts.js';

/** @type {Skin} */
export const cat = {
  body(pen, { coat, wag = 0 }, isGlum) {
    pen.beginPath();
    pen.moveTo(18, 24);
    if (isGlum) pen.bezierCurveTo(34, 34, 42, 24, 52, 28 + 4 * wag);
    else pen.bezierCurveTo(48, 28, 40 + 4 * wag, 4, 47 + 8 * wag, -8);
    drawSitting(pen, coat);
    mirrored(pen, () => line(pen, `${coat}-deep`, 4, 'M24 9L19 11M25 18L20 19'));
  },

  skull(pen, { coat }, isGlum) {
    mirrored(pen, () => {
      pen.translate(22, -18);
      pen.rotate(isGlum ? 0.75 : 0);
      inked(pen, coat, 'M-15-5Q-4-21 9-24Q16-12 12 8Z');
      shape(pen, 'cat-pink', 'M-5-6Q0-14 6-16Q9-9 8 0Z');
    });
    inked(pen, coat, 'M0-28C24-28 39-14 39 4S22 28 0 28S-39 22-39 4S-24-28 0-28Z');
    line(pen, `${coat}-deep`, 4, 'M0-24V-15M-9-23L-8-17M9-23L8-17');
  },

  face(pen, pose) {
    oval(pen, 'cat-cream', 0, 15, 15, 10);
    mirrored(pen, (side) => {
      oval(pen, 'cat-pink', 26, 12, 5.5, 3.6);
      drawEye(pen, pose, side);
      line(pen, 'outline', 1.8, 'M33 8L47 5M33 14L46 16');
    });
    drawMouth(pen, pose.mood);
    shape(pen, 'berry-deep', 'M-4 7Q0 5 4 7Q2 12 0 12T-4 7Z');
  },

  print: (pen) => drawPawPrint(pen, 'cat-deep'),
};
