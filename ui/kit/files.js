import { saveFile } from '../engine/host.js';
import { el } from './dom.js';
import { translator } from './language.js';
import { topSheet } from './sheet.js';
import { toast } from './toast.js';

const t = translator({
  saved: ['Saved.', '已保存。'],
  copied: [
    'The file could not be saved ({detail}), so it was copied to the clipboard.',
    '文件无法保存（{detail}），已改为复制到剪贴板。',
  ],
  failed: ['The file could not be saved: {detail}', '文件无法保存：{detail}'],
});

/**
 * Lets the player pick a file. Only one byte more than `limit` is read, which is enough for the
 * engine to refuse it.
 * @param {number} limit
 * @param {(bytes: number[]) => void} onPicked
 */
export function pickFile(limit, onPicked) {
  document.querySelector('input[type=file]')?.remove();
  const input = el('input', { type: 'file', hidden: true });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) onPicked([...new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())]);
  });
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
  } catch (detail) {
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    toast(t(copied ? 'copied' : 'failed', { detail }));
  }
}
