/** @import { Added } from '../engine/types.js' */
import { formatList, sentences, translator } from '../kit/language.js';

const t = translator('sync');

/** @param {Added} added */
export function describeAdded(added) {
  const kinds = /** @type {const} */ (['games', 'underWay', 'levels', 'puzzles']).filter(
    (kind) => added[kind] > 0,
  );
  const list = formatList(kinds.map((kind) => t(kind, { n: added[kind] })));
  return sentences(list && t('added', { list }), added.removed > 0 && t('removed', added)) || t('nothingNew');
}
