// Writes the page that installers carry to target/page. It has few files, as each one slows a launch.

import { inProject, readFolder, replaceFolder } from './web/folders.js';
import { shrink } from './web/shrink.js';

replaceFolder(inProject('target/page'), shrink(readFolder(inProject('ui'))).files);
