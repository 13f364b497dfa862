// Writes the web app to target/web, once its WebAssembly is built.

import { replaceFolder } from './folders.js';
import { assemble, checkSize, SITE_FOLDER } from './site.js';

const site = assemble();
const bytes = checkSize(site);
replaceFolder(SITE_FOLDER, site);
console.log(`target/web: ${site.size} files, ${Math.ceil(bytes / 1000)} KB compressed`);
