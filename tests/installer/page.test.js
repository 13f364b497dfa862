// The real window with the page that installers carry, whose files are joined.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { action, closePanel, goHome, openGame, openPanel, winACatGame } from '../support/players.js';
import { launchFor } from '../support/window.js';

test('the joined page plays, opens its panels and shows the licences', async (t) => {
  const app = await launchFor(t);
  await winACatGame(app);
  for (const game of ['snake', 'mines']) {
    await openGame(app, game);
    await goHome(app);
  }
  for (const panel of ['learn', 'together', 'progress', 'sync', 'code', 'daily']) {
    await openPanel(app, panel);
    await closePanel(app);
  }
  await openPanel(app, 'settings');
  await app.click(action('about'));
  await app.waitFor('.licence');
  const hasOwnFile = () => import('/engine/client.js').then(Boolean, () => false);
  assert.equal(await app.evaluate(hasOwnFile), false);
});
