// Snake's modes as pictures to choose.

/** @import { SnakeOptions } from '../../engine/types.js' */
/** @import { Pen } from '../../board/paint.js' */
/** @import { Condition, PicturesField } from '../../kit/form.js' */

import { stillPicture } from '../../art/picture.js';
import { figure, shape } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { MODES } from './card.js';
import { drawApple, drawGhost, drawPortal, drawSnake } from './sprite.js';

const t = translator('snake');

/** @param {number} y */
const lying = (y) => ({ strands: [[1.1, 0, -1.3].map((x) => ({ x, y }))], heading: 0 });

/** On a square 400 wide. @type {Record<(typeof MODES)[number] | 'rivals', (pen: Pen) => void>} */
const DRAWINGS = {
  feast(pen) {
    for (const [x, y] of [
      [0, -70],
      [-85, 75],
      [85, 75],
    ])
      figure(pen, { x, y }, 190, () => drawApple(pen));
  },
  peaceful(pen) {
    drawSnake(pen, lying(0.9));
    shape(pen, 'berry', 'M0-110C30-170 110-120 70-55L0 10L-70-55C-110-120-30-170 0-110Z');
  },
  ghost(pen) {
    drawGhost(pen, lying(-0.7), false);
    drawSnake(pen, lying(0.7));
  },
  portals(pen) {
    for (const at of [-0.55, 0.55])
      figure(pen, { x: 0, y: 0 }, 140, () => drawPortal(pen, { x: at, y: at }, 0));
  },
  rivals(pen) {
    for (const coat of [0, 1]) {
      pen.rotate(coat * Math.PI);
      drawSnake(pen, { ...lying(0.7), coat });
    }
  },
};

/**
 * @param {(keyof typeof DRAWINGS)[]} names
 * @param {Partial<Record<keyof typeof DRAWINGS, Condition>>} conditions
 * @returns {PicturesField}
 */
export function modesField(names, conditions = {}) {
  const choices = names.map((name) => {
    const picture = stillPicture(84, (pen) => figure(pen, { x: 0, y: 0 }, 25, () => DRAWINGS[name](pen)));
    return [name, { label: t(name), note: t(`${name}Note`), picture, when: conditions[name] }];
  });
  return {
    kind: 'pictures',
    name: 'modes',
    label: t('modes'),
    many: true,
    choices: Object.fromEntries(choices),
  };
}

/**
 * The modes that are on. A first game's are not the player's choice.
 * @param {SnakeOptions} options
 */
export const modesOf = (options) => MODES.filter((name) => options[name] && !options.goal);

/** @param {string[]} chosen */
export const asOptions = (chosen) => Object.fromEntries(MODES.map((name) => [name, chosen.includes(name)]));
