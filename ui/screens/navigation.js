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

/** @param {Opened} opened */
export async function follow(opened) {
  if (opened.kind === 'table') openTable(opened.game);
  else (await import('../progress/replay.js')).openReplay(opened.frame);
}

export const watch = oneAtATime((/** @type {{ id: string }} */ { id }) =>
  askProgress({ type: 'watch', id }).then((frame) => follow({ kind: 'replay', frame }), report),
);
