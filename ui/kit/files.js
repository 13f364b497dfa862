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

/** More than the engine takes of any file, so reading this much is enough for it to refuse one. */
const MOST_BYTES = 2 ** 20 + 1;

/**
 * Lets the player pick a file.
 * @param {(bytes: number[]) => void} onPicked
 */
export function pickFile(onPicked) {
  document.querySelector('input[type=file]')?.remove();
  const input = el('input', { type: 'file', hidden: true });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) onPicked([...new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())]);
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
