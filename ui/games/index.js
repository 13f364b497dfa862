/** @import { AnyGame } from './game.js' */
import { cat } from './cat/index.js';
import { mines } from './mines/index.js';
import { snake } from './snake/index.js';

/** @type {AnyGame[]} */
export const GAMES = [cat, snake, mines];
