// The memory that importing a backup of 100,000 games takes, beyond the history that it leaves.

import { execFileSync } from 'node:child_process';
import { openSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launch as launchBrowser } from '../support/browser.js';
import { report } from '../support/figures.js';
import { Profile } from '../support/profile.js';
import { megabytes } from '../support/usage.js';
import { sleep } from '../support/wait.js';
import { BINARY, launch } from '../support/window.js';

const path = join(new Profile().root, 'backup.json');
execFileSync(join(dirname(BINARY), 'ninelives-cli'), ['progress', 'simulate', '--games', '100000'], {
  stdio: ['ignore', openSync(path, 'w'), 'inherit'],
});
const fileMegabytes = statSync(path).size / 1e6;

/** Runs in the page. */
function openBackupPanel() {
  document.querySelector('[data-action=sync]').click();
}

/**
 * `pick` hands the app the file, and `restart` starts it again and returns its process. What it then
 * holds is the app with its history.
 */
async function measure(label, app, pid, pick, restart) {
  await app.evaluate(openBackupPanel);
  await app.waitFor('[data-action=import]');
  await pick();
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytes(pid));
  }, 100);
  while (!/Added/.test(await app.text('.backup-note'))) await sleep(500);
  clearInterval(sampler);
  const restarted = await restart();
  await sleep(3000);
  const extra = peak - megabytes(restarted);
  const figure = `${extra.toFixed(0)} MB for a file of ${fileMegabytes.toFixed(0)} MB, at a peak of ${peak.toFixed(0)} MB`;
  report(`Importing in ${label}`, figure, 'at most 5 times the file', extra <= 5 * fileMegabytes);
}

let app = await launch();
async function pickInWindow() {
  // The system's dialog stays shut, and the driver fills in the input behind it.
  await app.run('HTMLInputElement.prototype.click = () => {}');
  await app.click('[data-action=import]');
  const input = await app.driver.send('POST', '/element', {
    using: 'css selector',
    value: 'input[type=file]',
  });
  await app.driver.send('POST', `/element/${Object.values(input)[0]}/value`, { text: path });
}
await measure('the real window', app, app.pid, pickInWindow, async () => {
  await app.quit();
  app = await launch(app.profile);
  return app.pid;
});
await app.quit();

const tab = await launchBrowser();
async function pickInBrowser() {
  const [chooser] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.click('[data-action=import]'),
  ]);
  await chooser.setFiles(path);
}
await measure('Chromium', tab, process.pid, pickInBrowser, async () => {
  await tab.close();
  await tab.open();
  return process.pid;
});
await tab.quit();
process.exit();
