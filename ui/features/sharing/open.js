// The panel that takes any code, link, board, replay, pack or backup.

import { explain } from '../../app/errors.js';
import { chooseFile } from '../../app/files.js';
import { prepareAnything } from '../../app/open-anything.js';
import { open } from '../../app/routes.js';
import { asAppError } from '../../engine/client.js';
import { button } from '../../kit/button.js';
import { hasCamera } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { askText } from '../../kit/question.js';

const t = translator('redeem');

/** What is nothing else is tried as a minefield, whose faults would puzzle someone who meant a code. */
const NO_BOARD = ['fileEmpty', 'unknownSymbol'];

/** @param {Blob | string} content */
const tryToOpen = (content) =>
  prepareAnything(content).catch((thrown) => {
    const error = asAppError(thrown);
    const isUnknown =
      error.kind === 'badMinesFile' ? error.cause === 'unknown' : NO_BOARD.includes(error.kind);
    const isOneLine = typeof content === 'string' && !content.trim().includes('\n');
    return isUnknown && (isOneLine || error.kind !== 'unknownSymbol') ? t('unknown') : explain(error);
  });

export function show() {
  const pick = button({ action: 'load', label: t('chooseFile'), icon: 'open' }, () =>
    chooseFile((file) => panel.settle(tryToOpen(file))),
  );
  const scan = button({ action: 'scan', label: t('scan'), icon: 'camera' }, () => open({ screen: 'scan' }));
  const others = hasCamera() ? [scan, pick] : [pick];
  const panel = askText({ title: t('title'), label: t('open'), note: t('note'), others }, tryToOpen);
}
