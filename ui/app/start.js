/** @import { AnyCommand } from './game.js' */

import { askTable } from '../engine/client.js';
import { oneAtATime } from '../kit/button.js';
import { showDealing } from '../kit/dealing.js';
import { showWorking } from '../kit/working.js';
import { report } from './errors.js';
import { open } from './routes.js';

/**
 * Starts a game from a panel. If the engine refuses, this throws and the panel stays.
 * @param {string} game
 * @param {AnyCommand} command
 */
export async function start(game, command) {
  await showDealing(null, showWorking(askTable(game, command)));
  await open({ screen: 'play', game });
}

/** For a button: a double tap starts one game, and a refusal is reported. */
export const startOnce = oneAtATime((/** @type {string} */ game, /** @type {AnyCommand} */ command) =>
  start(game, command).catch(report),
);
