/** @import { Subject } from '../engine/types.js' */
import { askShare } from '../engine/client.js';
import { button, oneAtATime } from '../kit/button.js';
import { copy } from '../kit/clipboard.js';
import { el } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { openSheet } from '../kit/sheet.js';
import { tabs } from '../kit/tabs.js';
import { explain } from '../screens/errors.js';
import { qrPicture } from './qr.js';

const t = translator('share');

/** @param {Subject} subject */
async function codeOf(subject) {
  try {
    const { code, link, qr } = await askShare({ type: 'share', subject });
    return [
      qr && qrPicture(qr, t('qr')),
      el(
        'div',
        { class: 'actions' },
        link && button({ action: 'copy-link', label: t('copyLink') }, () => copy(link)),
        button({ action: 'copy', label: t('copyCode'), icon: 'copy', look: 'primary' }, () => copy(code)),
      ),
      el(
        'textarea',
        { class: 'text-box code', readonly: true, rows: qr ? 3 : 6, 'aria-label': t('code') },
        code,
      ),
      el('p', { class: 'form-note' }, t('how')),
    ];
  } catch (thrown) {
    return [el('p', { class: 'form-error', role: 'alert' }, explain(thrown))];
  }
}

/** @param {{ board?: Subject, replay?: Subject, level?: Subject }} subjects the first is shown first */
async function showShare(subjects) {
  const kinds = /** @type {'board'[]} */ (Object.keys(subjects));
  const choices = Object.fromEntries(kinds.map((kind) => [kind, t(kind)]));
  const { bar, page, refresh } = tabs(
    { name: 'subject', label: t('title'), choices, first: kinds[0] },
    (kind) => codeOf(/** @type {Record<string, Subject>} */ (subjects)[kind]),
  );
  await refresh();
  openSheet('paged').show(t('title'), kinds.length > 1 && bar, page);
}

export const openShare = oneAtATime(showShare);
