// A first visit on a slow link, where the engine comes long after the page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { action, waitForText } from '../support/players.js';

test('home shows before the engine has come, and the last tap meanwhile is kept', async (t) => {
  const phone = await launchFor(t);
  const stranger = await phone.context.browser().newContext({ serviceWorkers: 'block' });
  t.after(() => stranger.close());
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await stranger.route('**/core_bg.wasm', (route) => held.then(() => route.continue()));
  phone.page = await stranger.newPage();
  await phone.page.goto(phone.server.url, { waitUntil: 'commit' });
  await phone.page.click(`main[data-early] ${action('settings')}`);
  await phone.page.click('main[data-early] [data-game=mines]');
  await waitForText(phone, '.dealing', /Loading/);
  release();
  await phone.waitFor('main[data-screen=play] [role=gridcell]');
  assert.equal(await phone.count('dialog[open], .dealing'), 0);
});
