// Opens whatever a player brings: a code, a link, a board, a replay, a level pack, a backup, or a picture
// of a code.

import { openFile } from '../engine/client.js';
import { prepare } from './arrivals.js';
import { report } from './errors.js';
import { isLink, routeOfLink } from './links.js';
import { readPictureFile } from './read-picture.js';
import { open } from './routes.js';

/**
 * Throws if it is refused. Resolves to a function that shows it, or that asks first.
 * @param {Blob | string} content
 * @returns {Promise<() => unknown>}
 */
export async function prepareAnything(content) {
  if (content instanceof Blob && content.type.startsWith('image/')) {
    const text = await readPictureFile(content);
    if (!text || !isLink(text)) throw { kind: text ? 'foreignQr' : 'noQr' };
    return prepareAnything(text);
  }
  const route = typeof content === 'string' && routeOfLink(content);
  if (route) return () => open(route);
  const file = new Blob([content]);
  const meant = await openFile({ type: 'identify' }, file);
  if (meant.kind === 'backup') return () => open({ screen: 'importBackup', file });
  if (meant.kind === 'pack') {
    const imported = await openFile({ type: 'pack' }, file);
    return () => open({ screen: 'journey', game: 'cat', imported });
  }
  if (meant.kind === 'mines') return prepare({ kind: 'file', file });
  return prepare({ kind: 'code', text: typeof content === 'string' ? content : meant.text });
}

/** @param {Blob | string} content */
export const openAnything = (content) => prepareAnything(content).then((showIt) => showIt(), report);
