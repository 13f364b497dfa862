/** @import { AnyGame } from '../games/game.js' */
import { figure } from '../board/paint.js';
import { el } from '../kit/dom.js';

const SIDE = 44;

/**
 * A game's small picture, for lists.
 * @param {AnyGame} game
 */
export function gamePicture(game) {
  const side = Math.ceil(SIDE * devicePixelRatio);
  const attributes = {
    class: 'game-picture',
    width: side,
    height: side,
    role: 'img',
    'aria-label': game.name(),
  };
  const canvas = el('canvas', attributes);
  const pen = canvas.getContext('2d');
  if (pen) figure(pen, { x: side / 2, y: side / 2 }, side / 3, () => game.drawCard(pen));
  return canvas;
}
