/** @import { AnyGame } from './game.js' */
import { cat } from './cat/index.js';
import { mines } from './mines/index.js';
import { snake } from './snake/index.js';

/** @type {AnyGame[]} */
export const GAMES = [cat, snake, mines];

/** @param {string} id */
export function gameById(id) {
  const game = GAMES.find((game) => game.id === id);
  if (!game) throw { kind: 'unknownGame', game: id };
  return game;
}
