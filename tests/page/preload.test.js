import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

test('the page preloads the modules that it starts with, and no other', () => {
  const ui = fileURLToPath(new URL('../../ui/', import.meta.url));
  const { inputs } = buildSync({
    absWorkingDir: ui,
    entryPoints: ['main.js'],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  }).metafile;
  const needed = new Set(['main.js']);
  for (const module of needed) {
    for (const { path, kind } of inputs[module].imports) if (kind === 'import-statement') needed.add(path);
  }
  needed.delete('main.js');
  const preloaded = readFileSync(`${ui}index.html`, 'utf8').match(/(?<="modulepreload" href=")[^"]+/g);
  assert.deepEqual(preloaded, [...needed].sort());
});
