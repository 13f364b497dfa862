import { saveFile, webApp } from '../engine/host.js';
import { offerCopy, writeClipboard } from '../kit/clipboard.js';
import { el, topSheet } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { openShareSheet } from '../kit/share-sheet.js';
import { toast } from '../kit/toast.js';

import { open } from './routes.js';

const t = translator('files');

/**
 * Lets the player pick a file.
 * @param {(file: File) => unknown} onChosen
 */
export function chooseFile(onChosen) {
  document.querySelector('input[type=file]')?.remove();
  // Android's picker would grey out files whose type it does not know, so only iOS, which alone has this
  // property, is told the types. Without them it would also offer to film.
  const accept =
    CSS.supports('-webkit-touch-callout', 'none') &&
    'application/json,application/octet-stream,text/*,image/*';
  const input = el('input', { type: 'file', accept, hidden: true });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  (topSheet() ?? document.body).append(input);
  input.click();
}

/** Where no file can be saved, leads to the real browser instead, and returns true. */
export function leadsToRealBrowser() {
  if (!webApp?.isInsideApp) return false;
  open({ screen: 'realBrowser' });
  return true;
}

/** @typedef {'done' | 'unknown' | 'none'} Handover a browser does not tell the page how a download went */

/**
 * Saves through the system's dialog, with the clipboard as a fallback.
 * @param {string} name
 * @param {string | number[]} content a text, or bytes
 * @returns {Promise<Handover>}
 */
export async function exportFile(name, content) {
  if (leadsToRealBrowser()) return 'none';
  try {
    const outcome = await saveFile(name, content);
    if (outcome === 'saved') toast(t('saved'));
    return outcome === 'saved' ? 'done' : outcome === 'cancelled' ? 'none' : outcome;
  } catch (failure) {
    const cause = t(failure === 'full' || failure === 'denied' ? failure : 'other');
    if (typeof content !== 'string') toast(cause);
    else if (await writeClipboard(content)) toast(t('copied', { cause }));
    else offerCopy(content, cause);
    return 'none';
  }
}

/**
 * Chrome shares only a few types of file, and JSON is not among them.
 * @param {string} name
 * @param {string} text
 */
const forSharing = (name, text) => ({ files: [new File([text], `${name}.txt`, { type: 'text/plain' })] });

export const canShareFiles = () => navigator.canShare?.(forSharing('any', '')) === true;

/**
 * Opens the system's share sheet, or exports the file if that is refused.
 * @param {string} name
 * @param {string} text
 * @returns {Promise<Handover>}
 */
export async function shareFile(name, text) {
  const outcome = await openShareSheet(forSharing(name, text));
  if (outcome === 'refused') return exportFile(name, text);
  return outcome === 'shared' ? 'done' : 'none';
}
