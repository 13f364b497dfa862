// The last things that were deleted, here or on a paired device, and the way to put each back.

import { gamePicture } from '../art/picture.js';
/** @import { DeletedItem } from '../engine/types.js' */
import { askKept } from '../engine/client.js';
import { gameById } from '../games/index.js';
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { openSheet } from '../kit/sheet.js';
import { report } from '../screens/errors.js';
import { progressChanged } from '../screens/navigation.js';
import { describeKept } from './entries.js';

const t = translator('progress');

/**
 * @param {DeletedItem} item
 * @param {() => unknown} onPutBack
 */
function row(item, onPutBack) {
  const { game, title, note } =
    item.kind === 'game'
      ? describeKept(item)
      : { game: 'cat', title: item.level.name || t('untitled'), note: t('ownLevel') };
  const putBack = button({ action: 'put-back', label: t('putBack'), look: 'quiet' }, () =>
    askKept({ type: 'putBack', id: item.id }).then(onPutBack, report),
  );
  return el(
    'div',
    { class: 'row', 'data-accent': game, 'data-deleted': item.kind },
    gamePicture(gameById(game)),
    el('span', { class: 'row-text' }, el('strong', {}, title), el('small', {}, note)),
    putBack,
  );
}

/** @param {() => unknown} onPutBack */
async function openDeleted(onPutBack) {
  const sheet = openSheet('tall');
  async function show() {
    const rows = (await askKept({ type: 'deleted' })).map((item) =>
      row(item, () => Promise.all([progressChanged(), onPutBack(), show()])),
    );
    const note = el('p', { class: 'form-note' }, t(rows.length > 0 ? 'deletedNote' : 'nothingDeleted'));
    sheet.show(t('deleted'), note, el('div', { class: 'rows' }, ...rows));
  }
  await show().catch((thrown) => report(thrown) || sheet.close());
}

/** @param {() => unknown} onPutBack redraws the list that the button stands beside */
export const deletedButton = (onPutBack) =>
  button({ action: 'deleted', label: t('deleted'), icon: 'bin', look: 'quiet' }, () =>
    openDeleted(onPutBack),
  );
