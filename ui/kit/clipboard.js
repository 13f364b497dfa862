import { el } from './dom.js';
import { translator } from './language.js';
import { topSheet } from './sheet.js';
import { toast } from './toast.js';

const t = translator({
  copied: ['Copied.', '已复制。'],
  refused: [
    'The system refused. Select the text and copy it by hand.',
    '系统拒绝了复制，请选中文字后手动复制。',
  ],
});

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

/** @param {string} text */
export async function copy(text) {
  toast(t((await writeClipboard(text)) ? 'copied' : 'refused'));
}
