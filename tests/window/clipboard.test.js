import { test } from 'node:test';
import {
  action,
  closePanel,
  goHome,
  openGame,
  openPanel,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

async function pasteAndSubmit(app) {
  await app.click('[name=text]');
  await app.press('Control+v');
  await until('the paste', () => app.evaluate(() => document.querySelector('[name=text]').value));
  await app.click(action('submit'));
}

test('a backup and a code go through the real clipboard and back', async (t) => {
  const app = await launchFor(t);
  await winACatGame(app);
  await openPanel(app, 'sync');
  await app.click(action('copy'));
  // Whether the first press still counts once the backup is written is up to the web view.
  await app.waitFor(`.toast, ${action('confirm')}`);
  if (await app.count(action('confirm'))) await app.click(action('confirm'));
  await waitForText(app, '.toast', /Copied/);
  await app.click(action('paste'));
  await pasteAndSubmit(app);
  await waitForText(app, '.backup-note', /Nothing new/);
  await closePanel(app);

  await openGame(app, 'cat');
  await app.click(action('menu'));
  await app.click(action('share'));
  await app.click(action('copy'));
  await waitForText(app, '.toast', /Copied/);
  await closePanel(app);
  await goHome(app);
  await openPanel(app, 'code');
  await pasteAndSubmit(app);
  await waitForText(app, action('setup'), /Shared board/);
});
