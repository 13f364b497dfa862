// Usage: node scripts/notices.js PACKAGE[,PACKAGE] FILE [TARGET]
// Gathers the licences of the crates that are linked into a package, for the page to show.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inProject } from './web/folders.js';

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync('cargo', [...args, '--locked'], { cwd: inProject(''), encoding: 'utf8', maxBuffer: 2 ** 28 });

/**
 * Where MIT is one of a crate's choices, its text is the only one needed.
 * @param {{ manifest_path: string, license: string | null, authors: string[] }} crate
 */
function licenceOf({ manifest_path, license, authors }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map(({ name }) => name);
  const mit = /\bAND\b/.test(license) ? [] : files.filter((name) => /[-_.]mit\b/i.test(name));
  const texts = (mit.length > 0 ? mit : files).map((name) => readFileSync(join(folder, name), 'utf8'));
  // Some crates are published without the file. The terms of MIT are then those of our own.
  const terms = /\bMIT\b/.test(license)
    ? readFileSync(inProject('LICENSE'), 'utf8').match(/Permission[\s\S]*/)
    : [];
  const text = texts.join('\n\n') || [license, ...authors, ...terms].join('\n\n');
  return text
    .trim()
    .split(/\r?\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, ' '))
    .join('\n\n');
}

// Tauri sets the variable when it runs this before a build.
const [names, file, target = process.env.TAURI_ENV_TARGET_TRIPLE] = process.argv.slice(2);
const tree = cargo(
  'tree',
  ...names.split(',').flatMap((name) => ['-p', name]),
  '--target',
  target,
  '--edges',
  'normal,no-proc-macro',
  '--prefix',
  'none',
);
const linked = new Set(tree.match(/^\S+ v\S+/gm));
const { packages } = JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', target));

/** @type {Map<string, string[]>} */
const cratesByText = new Map();
for (const crate of packages.filter(
  ({ name, version, source }) => source && linked.has(`${name} v${version}`),
)) {
  const text = licenceOf(crate);
  cratesByText.set(text, [...(cratesByText.get(text) ?? []), `${crate.name} ${crate.version}`]);
}
writeFileSync(inProject(file), JSON.stringify([...cratesByText].map(([text, crates]) => ({ crates, text }))));
