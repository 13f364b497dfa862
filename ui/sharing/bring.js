// Files and texts that are dropped or pasted anywhere in the app.

import { openFile } from '../engine/client.js';
import { report } from '../screens/errors.js';
import { follow } from '../screens/navigation.js';

/**
 * Reads a board, a replay or a position of Minesweeper. Resolves to a function that shows it.
 * @param {Blob | string} file
 */
export async function readMinesFile(file) {
  const wantsPosition = document.querySelector('dialog.position') !== null;
  const opened = await openFile(
    { type: 'mines', wantsPosition },
    typeof file === 'string' ? new Blob([file]) : file,
  );
  return () => follow(opened).catch(report);
}

/** @param {Blob | string} file */
export const openMinesFile = (file) => readMinesFile(file).then((show) => show(), report);

/**
 * @param {Event} event
 * @param {DataTransfer | null} brought
 */
async function take(event, brought) {
  const [file, text] = [
    brought?.files[0],
    brought?.getData('text/plain').trim() && brought.getData('text/plain'),
  ];
  const isForBox = event.target instanceof Element && event.target.matches('textarea, input:not([type])');
  if (text ? isForBox : !file) return;
  event.preventDefault();
  // A spreadsheet copies its cells both as text and as a picture.
  if (!text || (file && event.type === 'drop')) return file && openMinesFile(file);
  if (/9LVS|ninelives:|#(pair|daily)\//i.test(text)) return (await import('./redeem.js')).openLink(text);
  // A stray word or number is no board.
  if (/\S\s*[\r\n]\s*\S|\dx\d/.test(text)) return openMinesFile(text);
}

export function takeWhatIsBrought() {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
}
