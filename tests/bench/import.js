// The memory that importing a backup of 100,000 games takes, beyond the history that it leaves.

import { statSync } from 'node:fs';
import { launch as launchBrowser } from '../support/browser.js';
import { report } from '../support/figures.js';
import { importBackup, simulateBackup } from '../support/long-history.js';
import { megabytes } from '../support/usage.js';
import { sleep } from '../support/wait.js';
import { launch } from '../support/window.js';

const path = simulateBackup(100_000);
const fileMegabytes = statSync(path).size / 1e6;

/** `restart` starts the app again and returns its process. What it then holds is the app with its history. */
async function measure(label, app, pid, restart) {
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytes(pid));
  }, 100);
  await importBackup(app, path);
  clearInterval(sampler);
  const restarted = await restart();
  await sleep(3000);
  const extra = peak - megabytes(restarted);
  const figure = `${extra.toFixed(0)} MB for a file of ${fileMegabytes.toFixed(0)} MB, at a peak of ${peak.toFixed(0)} MB`;
  report(`Importing in ${label}`, figure, 'at most 5 times the file', extra <= 5 * fileMegabytes);
}

let app = await launch();
await measure('the real window', app, app.pid, async () => {
  await app.quit();
  app = await launch(app.profile);
  return app.pid;
});
await app.quit();

const tab = await launchBrowser();
await measure('Chromium', tab, process.pid, async () => {
  await tab.close();
  await tab.open();
  return process.pid;
});
await tab.quit();
process.exit();
