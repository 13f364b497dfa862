/** @import { AnyGame, GameCard } from './game.js' */
import { card as cat } from './cat/card.js';
import { card as mines } from './mines/card.js';
import { card as snake } from './snake/card.js';

/** Every game, in the order shown. The home screen needs no more than these. @type {GameCard[]} */
export const CARDS = [cat, snake, mines];

/** Filled by `loadGames`, which `main.js` awaits before it loads any other screen. @type {AnyGame[]} */
export let GAMES = [];

export async function loadGames() {
  GAMES = await Promise.all(CARDS.map((card) => card.load()));
}

/** @param {string} id */
export function gameById(id) {
  const game = GAMES.find((game) => game.id === id);
  if (!game) throw { kind: 'unknownGame', game: id };
  return game;
}
