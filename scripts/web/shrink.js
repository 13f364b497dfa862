// Joins the app's modules and style sheets into fewer files, and minifies them.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { writeFolder } from './folders.js';

const isSheet = (path) => posix.basename(path) === 'style.css';
/** Not `too-old.js`, which must run on engines that know none of the syntax that a minifier likes. */
const isSource = (path) => /\.(js|css)$/.test(path) && path !== 'too-old.js';

/**
 * `main.js` is split at each lazy import. Each of `wholeScripts`, and each `style.css`, becomes one file.
 * @param {Map<string, Buffer>} app
 * @param {string[]} wholeScripts
 * @returns {{ files: Map<string, Buffer>, preloads: string[] }} `preloads` are the files that `main.js` imports
 */
export function shrink(app, wholeScripts = []) {
  const folder = mkdtempSync(join(tmpdir(), 'ninelives-site-'));
  try {
    writeFolder(folder, app);
    const whole = bundle(folder, {
      entryPoints: [...wholeScripts, ...[...app.keys()].filter(isSheet)],
      // Both workers use the bindings.
      external: ['./core.js'],
    });
    const split = () => bundle(folder, { entryPoints: ['main.js'], splitting: true });
    const lazy = loadedBefore(split().inputs).map(([path, imports]) => [path, imports + app.get(path)]);
    writeFolder(folder, lazy);
    const page = split();
    return {
      files: new Map([...[...app].filter(([path]) => !isSource(path)), ...whole.files, ...page.files]),
      preloads: page.outputs['main.js'].imports
        .filter(({ kind }) => kind === 'import-statement')
        .map(({ path }) => path),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * esbuild makes a file for each set of lazy modules that share code, which would cut the home screen and the
 * games into dozens. So each lazy module is made to import what has always been loaded before it.
 * @returns {[string, string][]} each lazy module's path, and the imports to put at its top
 */
function loadedBefore(inputs) {
  const lazyIn = (path) =>
    inputs[path].imports.filter(({ kind }) => kind === 'dynamic-import').map((it) => it.path);
  const lazy = new Set(Object.keys(inputs).flatMap(lazyIn));
  // `main.js` loads these together, before any panel.
  const play = [...lazyIn('games/index.js'), 'features/play/screen.js'];
  return [...lazy]
    .filter((path) => !path.startsWith('languages/'))
    .map((path) => {
      const earlier = ['main.js', ...play].filter((it) => it !== path);
      return [path, earlier.map((it) => `import './${posix.relative(posix.dirname(path), it)}';`).join('')];
    });
}

function bundle(folder, options) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: folder,
    outbase: '.',
    outdir: '.',
    allowOverwrite: true,
    // Beside `main.js`, since the host finds its workers from the address of its own file.
    chunkNames: '[name]-[hash]',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    metafile: true,
    write: false,
    ...options,
  });
  const files = outputFiles.map(({ path, text }) => [
    relative(folder, path).replaceAll(sep, '/'),
    Buffer.from(text),
  ]);
  return { ...metafile, files };
}
