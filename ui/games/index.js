/** @import { AnyGame, GameCard } from '../app/game.js' */
import { card as cat } from './cat/card.js';
import { card as mines } from './mines/card.js';
import { card as snake } from './snake/card.js';

/** Every game, in the order shown. The home screen needs no more than these. @type {GameCard[]} */
export const CARDS = [cat, snake, mines];

/** The rest of each, in the same order. */
const LOADERS = [
  () => import('./cat/index.js'),
  () => import('./snake/index.js'),
  () => import('./mines/index.js'),
];

/** Filled by `loadGames`, which `main.js` awaits before it loads any other screen. @type {AnyGame[]} */
export let GAMES = [];

export async function loadGames() {
  GAMES = await Promise.all(LOADERS.map(async (load) => (await load()).game));
}

/** @param {string} id */
export function gameById(id) {
  const game = GAMES.find((game) => game.id === id);
  if (!game) throw { kind: 'unknownGame', game: id };
  return game;
}

/** The games by their short names, for a row of tabs. */
export const gameChoices = () =>
  Object.fromEntries(CARDS.map((game) => [game.id, game.shortName?.() ?? game.name()]));
