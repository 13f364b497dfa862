// Puts the web app's files together. A site is a map from paths to contents.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { webAddress } from '../../ui/engine/web-address.js';
import { inProject, readFolder } from './folders.js';
import { shrink } from './shrink.js';

export const SITE_FOLDER = inProject('target/web');
/** All that is kept for offline play, with every language. */
const MAX_COMPRESSED_BYTES = 2_000_000;

/** A file in a later folder replaces its namesake in an earlier one. */
const APP_FOLDERS = ['ui', 'src-tauri/crates/web/static', 'target/web-build/bound'].map(inProject);
/** Files whose address must stay the same from one release to the next. */
const ROOT_FOLDER = inProject('src-tauri/crates/web/root');

const WHOLE_SCRIPTS = [
  'install.js',
  'engine/core.js',
  'engine/worker.js',
  'engine/solver.js',
  'engine/scanner.js',
];

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Safari 15.4 has no `worker-src`, and goes by `child-src`.
  // A poster is a `data:` picture, the only kind that WeChat's browser saves.
  "img-src 'self' data:",
  ...['style', 'manifest', 'worker', 'child', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Stores and chat programs fetch these. The app does not, so they are not cached or counted. */
const isForShow = (path) => path.startsWith('pictures/');
const { name, description } = JSON.parse(readFileSync(join(ROOT_FOLDER, 'manifest.json')));

// Most chat programs show a link's picture only if its address is whole.
const HEAD = `
    <meta name="description" content="${description}" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="${name}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${webAddress ?? ''}pictures/preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="icon" href="icons/192.png" />
    <link rel="apple-touch-icon" href="icons/apple-touch.png" />`;

export const readApp = () => new Map(APP_FOLDERS.flatMap((folder) => [...readFolder(folder)]));

/**
 * The app goes in a folder named after its content, so no cache can hand one release a file of
 * another.
 */
export function assemble(app = readApp()) {
  const site = readFolder(ROOT_FOLDER);
  const digests = [...site, ...app].map(([path, content]) => `${path} ${sha256(content, 'hex')}`);
  const version = sha256(HEAD + digests.sort().join('\n'), 'hex').slice(0, 12);
  const shrunk = shrink(app, WHOLE_SCRIPTS);
  for (const [path, content] of shrunk.files) {
    if (path === 'index.html')
      site.set(path, Buffer.from(webPage(String(content), version, shrunk.preloads)));
    else site.set(`${version}/${path}`, content);
  }

  const worker = String(site.get('service-worker.js'));
  site.delete('service-worker.js');
  const files = Object.fromEntries(
    [...site]
      .filter(([path]) => !isForShow(path))
      .map(([path, content]) => [
        // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
        path === 'index.html' ? './' : path,
        `sha256-${sha256(content, 'base64')}`,
      ]),
  );
  const filled = replace(worker, /(?<=const RELEASE = ).*(?=;)/, JSON.stringify({ version, files }));
  return site.set('service-worker.js', Buffer.from(filled));
}

/** The size with each file gzipped by itself, as a host sends it. Throws if that is over the limit. */
export function checkSize(site) {
  const bytes = [...site]
    .filter(([path]) => !isForShow(path))
    .reduce((sum, [, content]) => sum + gzipSync(content).length, 0);
  if (bytes > MAX_COMPRESSED_BYTES) {
    throw new Error(`The web app is ${bytes} bytes compressed; the limit is ${MAX_COMPRESSED_BYTES}`);
  }
  return bytes;
}

function webPage(html, version, preloads) {
  const tags = [
    ...preloads.map((path) => `<link rel="modulepreload" href="${path}" />`),
    '<script type="module" src="install.js"></script>',
  ];
  const installing = replace(html, /(?=<\/head>)/, tags.map((tag) => `  ${tag}\n  `).join(''));
  const versioned = replace(installing, /(?<= (?:href|src)=")(?!#|\w+:)/g, `${version}/`);
  return replace(versioned, /(?<=<meta charset[^>]*>)/, HEAD);
}

function replace(text, pattern, replacement) {
  if (text.search(pattern) < 0) throw new Error(`Nothing matches ${pattern} in:\n${text}`);
  return text.replace(pattern, () => replacement);
}

const sha256 = (content, encoding) => createHash('sha256').update(content).digest(encoding);
