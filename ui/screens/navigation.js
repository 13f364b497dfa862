// Lets any panel open a game without knowing the screens.

/** @import { Opened } from '../engine/types.js' */
import { askProgress } from '../engine/client.js';
import { oneAtATime } from '../kit/button.js';
import { report } from './errors.js';

/** Fires `table`, whose detail is a game's id, and `progress` when the saved games have changed. */
export const navigation = new EventTarget();

/** @param {string} game */
export const openTable = (game) => navigation.dispatchEvent(new CustomEvent('table', { detail: game }));

export const progressChanged = () => navigation.dispatchEvent(new Event('progress'));

/**
 * @param {Opened} opened
 * @param {{ toReview?: boolean, link?: string, id?: string }} how `toReview` opens a replay at its first mistake,
 *   `link` is the text that was opened, and `id` the game in the history
 */
export async function follow(opened, { toReview = false, link, id } = {}) {
  if (opened.kind === 'table') openTable(opened.game);
  else if (opened.kind === 'position')
    (await import('../games/mines/position.js')).openPosition(opened.position);
  else if (opened.kind === 'results')
    await (await import('../together/challenge.js')).openComparison(opened, link);
  else (await import('../progress/replay.js')).openReplay(opened.frame, toReview, id);
}

export const watch = oneAtATime(
  (/** @type {{ id: string, toReview?: boolean, theirs?: boolean }} */ { id, toReview, theirs }) =>
    askProgress({ type: 'watch', id, theirs }).then(
      (frame) => follow({ kind: 'replay', frame }, { toReview, id }),
      report,
    ),
);
