// Files and texts that are dropped or pasted anywhere in the app.

import { report } from '../app/errors.js';
import { isLink } from '../app/links.js';
import { onBrought } from '../engine/host.js';
import { translator } from '../kit/language.js';
import { toast } from '../kit/toast.js';

const t = translator('files');

/**
 * Most visits bring nothing, so the opener loads on first use.
 * @param {Blob | string} content
 */
const openAnything = (content) =>
  import('../app/open-anything.js').then((opener) => opener.openAnything(content), report);

/**
 * @param {Event} event
 * @param {DataTransfer | null} brought
 */
function take(event, brought) {
  const [file, text] = [
    brought?.files[0],
    brought?.getData('text/plain').trim() && brought.getData('text/plain'),
  ];
  const isForBox = event.target instanceof Element && event.target.matches('textarea, input:not([type])');
  if (text ? isForBox : !file) return;
  event.preventDefault();
  // A spreadsheet copies its cells both as text and as a picture.
  if (!text || (file && event.type === 'drop')) return file && openAnything(file);
  // A stray word or number is no board.
  if (isLink(text) || /\S\s*[\r\n]\s*\S|\dx\d|\{/.test(text)) return openAnything(text);
}

export function takePastesAndDrops() {
  onBrought((file) => file.then(openAnything, () => toast(t('unreadable'))));
  for (const type of ['dragenter', 'dragover']) addEventListener(type, (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
}
