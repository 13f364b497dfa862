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
 * @param {boolean} toReview opens a replay at its first mistake
 */
export async function follow(opened, toReview = false) {
  if (opened.kind === 'table') openTable(opened.game);
  else (await import('../progress/replay.js')).openReplay(opened.frame, toReview);
}

export const watch = oneAtATime((/** @type {{ id: string, toReview?: boolean }} */ { id, toReview }) =>
  askProgress({ type: 'watch', id }).then((frame) => follow({ kind: 'replay', frame }, toReview), report),
);
