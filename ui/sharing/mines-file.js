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
