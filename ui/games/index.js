/** @import { AnyGame, ListedGame } from './game.js' */
import { cat } from './cat/index.js';
import { mines } from './mines/index.js';
import { snake } from './snake/index.js';

/** @type {ListedGame[]} */
const LISTED = [cat, snake, mines];

export const GAMES = /** @type {AnyGame[]} */ (LISTED);

/** Adds to each game what the home screen does without: its boards and its guide. */
export const loadGames = () =>
  Promise.all(
    LISTED.map(async (game) => {
      const { guide, mount, spectate } = await game.load();
      Object.assign(game, { guide, mount, spectate });
    }),
  );

/** @param {string} id */
export function gameById(id) {
  const game = GAMES.find((game) => game.id === id);
  if (!game) throw { kind: 'unknownGame', game: id };
  return game;
}
