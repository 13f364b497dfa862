// The size of what a player downloads.

import { readdirSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { assemble, checkSize } from '../../scripts/web/site.js';
import { report } from '../support/figures.js';

const folder = fileURLToPath(new URL('../../target/release/bundle/deb/', import.meta.url));
const packages = readdirSync(folder).filter((name) => name.endsWith('.deb'));
const [newest] = packages.map((name) => statSync(folder + name)).sort((a, b) => b.mtimeMs - a.mtimeMs);
report('The .deb', `${(newest.size / 1e6).toFixed(2)} MB`, 'at most 8 MB', newest.size <= 8e6);

const web = checkSize(assemble());
report('The web app, gzipped', `${(web / 1000).toFixed(1)} KB`, 'at most 2 MB', web <= 2e6);
