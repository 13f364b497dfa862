// Gives an app a history of simulated games, through its Backup panel.

import { execFileSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { action } from './players.js';
import { Profile } from './profile.js';
import { sleep } from './wait.js';
import { BINARY } from './window.js';

/** Returns the file's path. */
export function simulateBackup(games) {
  const path = join(new Profile().root, 'backup.json');
  execFileSync(join(dirname(BINARY), 'ninelives-cli'), ['progress', 'simulate', '--games', String(games)], {
    stdio: ['ignore', openSync(path, 'w'), 'inherit'],
  });
  return path;
}

async function pickInWindow(app, path) {
  // The system's dialog stays shut, and the driver fills in the input behind it.
  await app.run('HTMLInputElement.prototype.click = () => {}');
  await app.click(action('import'));
  const input = await app.driver.send('POST', '/element', {
    using: 'css selector',
    value: 'input[type=file]',
  });
  await app.driver.send('POST', `/element/${Object.values(input)[0]}/value`, { text: path });
}

async function pickInBrowser(tab, path) {
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.click(action('import'))]);
  await chooser.setFiles(path);
}

/** Begins at the home screen, and leaves the panel open. */
export async function importBackup(app, path) {
  await app.click(action('sync'));
  await (app.driver ? pickInWindow : pickInBrowser)(app, path);
  while (!/Added/.test(await app.text('.backup-note'))) await sleep(500);
}
