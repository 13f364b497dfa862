// The twists as pictures to choose, and in words.

/** @import { Pen } from '../../board/paint.js' */
/** @import { SnakeOptions, SnakeTwist } from '../../engine/types.js' */
import { stillPicture } from '../../art/picture.js';
import { figure } from '../../board/paint.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { drawBrick, drawFlipSign, drawGolden, drawKey, drawMouse, drawToadstool } from './items.js';

const t = translator('snake.twists');

/** The gentlest first. @type {Record<SnakeTwist, (pen: Pen) => void>} */
const DRAWINGS = {
  golden: (pen) => drawGolden(pen, 0.7),
  mice: drawMouse,
  toadstools: drawToadstool,
  keys: drawKey,
  bricks: drawBrick,
  flip: drawFlipSign,
};

/** @param {SnakeOptions} options */
export const twistNames = ({ twists = [] }) => twists.map((twist) => t(twist));

/** @param {SnakeOptions} options */
export const twistRules = ({ twists = [] }) => twists.map((twist) => t(`${twist}Rule`));

/**
 * The rules of a mixture, to lie over the board until the first move.
 * @param {SnakeOptions} options
 */
export function mixtureRules(options) {
  const rules = twistRules(options);
  return rules.length > 1 && el('ul', { class: 'twist-rules' }, ...rules.map((rule) => el('li', {}, rule)));
}

/** @returns {import('../../kit/form.js').PicturesField} */
export function twistsField() {
  const choices = /** @type {SnakeTwist[]} */ (Object.keys(DRAWINGS)).map((twist) => {
    const picture = stillPicture(84, (pen) => figure(pen, { x: 0, y: 0 }, 76, () => DRAWINGS[twist](pen)));
    return [twist, { label: t(twist), note: t(`${twist}Rule`), picture }];
  });
  const choose = { kind: /** @type {const} */ ('pictures'), many: true, surprise: t('surprise') };
  return { ...choose, name: 'twists', label: t('title'), choices: Object.fromEntries(choices) };
}
