// Writes the web app to target/web, once its WebAssembly is built.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assemble, checkSize, SITE_FOLDER } from './site.js';

const site = assemble();
const bytes = checkSize(site);
rmSync(SITE_FOLDER, { recursive: true, force: true });
for (const [path, content] of site) {
  mkdirSync(dirname(join(SITE_FOLDER, path)), { recursive: true });
  writeFileSync(join(SITE_FOLDER, path), content);
}
console.log(`target/web: ${site.size} files, ${Math.ceil(bytes / 1000)} KB compressed`);
