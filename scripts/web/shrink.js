import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';

/** Not `too-old.js`, which must run on engines that know none of the syntax that a minifier likes. */
const SCRIPTS = ['main.js', 'install.js', 'engine/core.js', 'engine/worker.js', 'engine/solver.js'];

const SHEET = 'style.css';
const SHEET_LINK = /<link rel="stylesheet" href="([^"]+)" \/>/g;

/** @param {Map<string, Buffer>} app */
function withOneSheet(app) {
  const html = String(app.get('index.html'));
  const sheets = [...html.matchAll(SHEET_LINK)].map(([, path]) => path);
  const linked = html.replace(SHEET_LINK, (link, path) =>
    path === sheets[0] ? link.replace(path, SHEET) : '',
  );
  return new Map([
    ...[...app].filter(([path]) => !sheets.includes(path)),
    ['index.html', Buffer.from(linked)],
    [SHEET, Buffer.from(sheets.map((path) => app.get(path)).join('\n'))],
  ]);
}

/**
 * Joins each script with its imports and the styles into one, and minifies them. A hundred small files compress
 * badly, and the size limit has no room for that.
 * @param {Map<string, Buffer>} sources
 */
export function shrink(sources) {
  const app = withOneSheet(sources);
  const folder = mkdtempSync(join(tmpdir(), 'ninelives-site-'));
  try {
    for (const [path, content] of app) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const outdir = join(folder, 'shrunk');
    const { outputFiles } = buildSync({
      absWorkingDir: folder,
      entryPoints: [...SCRIPTS, SHEET],
      outdir,
      bundle: true,
      // Both workers use the bindings.
      external: ['./core.js'],
      minify: true,
      format: 'esm',
      charset: 'utf8',
      target: 'es2022',
      write: false,
    });
    const unchanged = [...app].filter(([path]) => !path.endsWith('.js') || path === 'too-old.js');
    const shrunk = outputFiles.map(({ path, text }) => [
      relative(outdir, path).replaceAll(sep, '/'),
      Buffer.from(text),
    ]);
    return new Map([...unchanged, ...shrunk]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
