/** @import { Mood, Skin } from './parts.js' */
import { line, mirrored, oval } from '../../../board/paint.js';
import { drawEye, inked, isPanting, TRUNK } from './parts.js';

/** The line where its bill closes. @type {Partial<Record<Mood, string>>} */
const SMILES = {
  watchful: 'M-11 14Q0 18 11 14',
  smug: 'M-10 16Q4 19 13 11',
  sulking: 'M-10 18Q0 12 10 18',
  caught: 'M-11 17Q-5 12 0 16Q5 12 11 17',
};

/** @type {Skin} */
export const duck = {
  coat: 'duck',

  body(pen, { coat, wag = 0, lift = 0 }, isGlum) {
    inked(pen, coat, TRUNK);
    oval(pen, 'cat-cream', 0, 14, 13, 13);
    mirrored(pen, () => {
      inked(pen, 'cat', 'M4 28Q13 25 18 28L24 36L16 34L12 37L8 34L2 36Z');
      pen.translate(22, 0);
      pen.rotate(isGlum ? 0.15 : -0.35 - 1.2 * lift - 0.2 * wag);
      inked(pen, `${coat}-deep`, 'M-3-3Q12 0 10 24Q-6 20-3-3Z');
    });
  },

  skull(pen, { coat }, isGlum) {
    const tuft = isGlum ? 'M0-27Q8-36 16-30M-2-27Q-6-35-13-31' : 'M0-27Q0-40 9-43M-2-27Q-5-36-11-37';
    line(pen, 'outline', 10, tuft);
    inked(pen, coat, 'M0-29C22-29 34-14 34 2S21 28 0 28S-34 18-34 2S-22-29 0-29Z');
    line(pen, coat, 4, tuft);
  },

  face(pen, pose) {
    mirrored(pen, (side) => {
      oval(pen, 'cat-pink', 24, 10, 5, 3.4);
      pen.translate(-2, -4);
      drawEye(pen, pose, side);
    });
    if (isPanting(pose.mood)) {
      inked(pen, 'cat', 'M-14 13Q0 38 14 13Z');
      oval(pen, 'berry', 0, 17, 8, 4);
      inked(pen, 'cat', 'M-17 12Q-12 4 0 4T17 12Q0 16-17 12Z');
    } else {
      inked(pen, 'cat', 'M-18 14Q-12 5 0 5T18 14Q14 24 0 24T-18 14Z');
      line(pen, 'outline', 2.2, SMILES[pose.mood]);
    }
  },

  print: (pen) => inked(pen, 'cat', 'M0 24L-24-12Q-12-8 0-24Q12-8 24-12Z'),
};
