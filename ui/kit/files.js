import { saveFile } from '../engine/host.js';
import { offerCopy, writeClipboard } from './clipboard.js';
import { el, topSheet } from './dom.js';
import { translator } from './language.js';
import { toast } from './toast.js';

const t = translator('files');

/**
 * Lets the player pick a file.
 * @param {(file: File) => unknown} onChosen
 */
export function chooseFile(onChosen) {
  document.querySelector('input[type=file]')?.remove();
  // iOS would also offer the camera, and end an app that may not use it. Android's picker would grey
  // out files whose type it does not know, so only iOS, which alone has this property, is told the types.
  const accept = CSS.supports('-webkit-touch-callout', 'none') && 'application/json,text/plain';
  const input = el('input', { type: 'file', accept, hidden: true });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  (topSheet() ?? document.body).append(input);
  input.click();
}

/**
 * Saves through the system's dialog, with the clipboard as a fallback.
 * @param {string} name
 * @param {string} text
 */
export async function exportFile(name, text) {
  try {
    if (await saveFile(name, text)) toast(t('saved'));
  } catch (failure) {
    const cause = t(failure === 'full' || failure === 'denied' ? failure : 'other');
    if (await writeClipboard(text)) toast(t('copied', { cause }));
    else offerCopy(text, cause);
  }
}
