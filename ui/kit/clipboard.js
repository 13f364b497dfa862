import { el, topSheet } from './dom.js';
import { translator } from './language.js';
import { confirm } from './question.js';
import { toast } from './toast.js';

const t = translator('clipboard');

/**
 * The way that works where the page is not a secure context, as in some web views.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const holder = el('textarea', { class: 'unseen', readonly: true }, text);
  (topSheet() ?? document.body).append(holder);
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it worked
 */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/**
 * WebKit lets a page copy only during a press, so a text that took time to make needs one more.
 * @param {string} text
 * @param {string} [why] what to say before that press
 */
export function offerCopy(text, why = t('ready')) {
  confirm({ title: t('title'), text: why, label: t('copy') }, async () =>
    toast(t((await writeClipboard(text)) ? 'copied' : 'refused')),
  );
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied at once
 */
export async function copy(text) {
  const isCopied = await writeClipboard(text);
  if (isCopied) toast(t('copied'));
  else offerCopy(text);
  return isCopied;
}
