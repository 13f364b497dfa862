// The panel that shares a result: its poster, and the link that challenges a friend.

import { exportFile } from '../../app/files.js';
import { webApp } from '../../engine/host.js';
import { gameById } from '../../games/index.js';
import { button, notTwice } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { openShareSheet } from '../../kit/share-sheet.js';
import { openSheet } from '../../kit/sheet.js';
import { drawPoster, POSTER, titleOf } from './poster.js';
import { challengeSender } from './sender.js';

const share = translator('share');
const t = translator('together');

const FILE_NAME = 'nine-lives.png';

/** @param {string} dataUrl */
const bytesOf = (dataUrl) => Uint8Array.from(atob(dataUrl.split(',')[1]), (it) => it.charCodeAt(0));

/** @param {import('../../app/route.js').RouteTo<'challenge'>} route */
export async function show({ played, scene }) {
  const game = gameById(played.game);
  // A long press saves only an `img`, and WeChat's browser only one with a `data:` address.
  const poster = el('img', { class: 'poster', ...POSTER });
  const { nameRow, note, send, copyLink } = await challengeSender(
    played,
    { score: scene.ending?.score ?? null },
    {
      onReady({ qr, assisted }, name) {
        const title = titleOf(game, played.id, { ...scene, assisted });
        poster.src = drawPoster(game, { ...scene, assisted }, { title, name, qr }).toDataURL();
        poster.alt = t('poster', { title });
      },
    },
  );

  // The picture goes alone: some chat programs drop a text that comes with one.
  const asFiles = () => ({ files: [new File([bytesOf(poster.src)], FILE_NAME, { type: 'image/png' })] });
  const canShare = navigator.canShare?.(asFiles()) === true;
  async function handOver() {
    if (canShare && (await openShareSheet(asFiles())) !== 'refused') return;
    await exportFile(FILE_NAME, [...bytesOf(poster.src)]);
  }
  const label = t(canShare ? 'sharePoster' : 'savePoster');
  const save =
    webApp?.isInsideApp && !canShare
      ? el('p', { class: 'hold-to-save' }, t('holdToSave'))
      : button({ action: 'save-poster', label, look: 'primary' }, notTwice(handOver));

  const sheet = openSheet('tall with-poster');
  sheet.element.dataset.accent = played.game;
  sheet.show(
    t('challenge'),
    poster,
    el('div', { class: 'actions' }, button({ action: 'send', label: t('send') }, send), save),
    el(
      'div',
      { class: 'page' },
      nameRow,
      button({ action: 'copy-link', label: share('copyLink'), look: 'quiet' }, copyLink),
      note,
    ),
  );
}
