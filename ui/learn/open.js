// The ways into learning, each loaded when it is first taken.

/** @import { Drill } from '../engine/types.js' */
import { oneAtATime } from '../kit/button.js';
import { report } from '../screens/errors.js';

export const openPuzzle = oneAtATime(async (/** @type {string} */ game, /** @type {Drill} */ drill) =>
  (await import('./puzzle.js')).showPuzzles(game, drill).catch(report),
);

export const openLearn = oneAtATime(async (/** @type {string | null} */ game) =>
  (await import('./overview.js')).showLearn(game).catch(report),
);

/**
 * Names a pattern in a hint, and leads to its lesson.
 * @param {string} game
 * @param {string} id
 * @param {string} label
 */
export const topic = (game, id, label) => ({ label, open: () => openPuzzle(game, { kind: 'lesson', id }) });
