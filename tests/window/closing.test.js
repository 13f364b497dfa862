// Closing the window on changes that could not be saved.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { audit } from '../support/access.js';
import { action, cellsIn, notice, openGame, placeWalls, waitForText } from '../support/players.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

/** Every save fails, because a file cannot be renamed over a folder. */
async function withUnsavedMove(t) {
  const app = await launchFor(t);
  mkdirSync(app.profile.path('table-cat.a.json'));
  await openGame(app, 'cat');
  await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
  await app.waitFor(notice('unsaved'));
  return app;
}

async function closeAndBeAsked(app) {
  app.askToClose();
  await app.waitFor(`dialog:not(.settling) ${action('close-anyway')}`);
}

test('the player can cancel, export the unsaved move, and close anyway', async (t) => {
  const app = await withUnsavedMove(t);
  await closeAndBeAsked(app);
  assert.deepEqual(await audit(app), []);
  await app.click(action('cancel'));
  await app.waitForNo('dialog');

  await closeAndBeAsked(app);
  await app.click(action('export'));
  const backup = join(app.profile.root, 'backup.json');
  await app.saveAs(backup);
  await waitForText(app, '.toast', /Saved/);
  assert.equal(JSON.parse(readFileSync(backup, 'utf8')).kept[0].record.cursor, 1);

  // The driver gets no reply from a window that has gone.
  await app.click(action('close-anyway')).catch(() => {});
  await app.ended();
});

test('once saving works again, the window closes without a question', async (t) => {
  const app = await withUnsavedMove(t);
  await closeAndBeAsked(app);
  rmSync(app.profile.path('table-cat.a.json'), { recursive: true });
  await app.close();
  assert.equal(app.profile.moves('cat').length, 1);
});

test('a hung page cannot keep the window open', async (t) => {
  const app = await withUnsavedMove(t);
  await closeAndBeAsked(app);
  app.run('for (;;);').catch(() => {});
  await until('a close to get through', () => {
    try {
      app.askToClose();
    } catch {
      // The window went between two tries.
    }
    return !app.isRunning();
  });
  await app.ended();
});
