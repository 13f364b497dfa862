// Folders as maps from paths to contents.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @returns {Map<string, Buffer>} */
export function readFolder(folder, prefix = '') {
  const entries = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name.endsWith('.d.ts')) return [];
    if (entry.isDirectory()) return [...readFolder(path, `${prefix}${entry.name}/`)];
    return [[prefix + entry.name, readFileSync(path)]];
  });
  return new Map(entries);
}

/** @typedef {Iterable<[string, Buffer | string]>} Files */

/** @type {(folder: string, files: Files) => void} */
export function writeFolder(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** @type {(folder: string, files: Files) => void} */
export function replaceFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  writeFolder(folder, files);
}
