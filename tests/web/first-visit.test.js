// A first visit on a slow link, where the engine comes long after the page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { action, waitForText } from '../support/players.js';
import { CHALLENGE } from '../support/together.js';

/** Opens the address as a stranger would. Requests for `held` wait until `release` is called. */
async function firstVisit(t, address = '', held = '**/core_bg.wasm') {
  const phone = await launchFor(t);
  const stranger = await phone.context.browser().newContext({ serviceWorkers: 'block', colorScheme: 'dark' });
  t.after(() => stranger.close());
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await stranger.route(held, (route) => released.then((how = 'continue') => route[how]()));
  phone.page = await stranger.newPage();
  phone.page.on('pageerror', (error) => phone.errors.push(error.message));
  await phone.page.goto(phone.server.url + address, { waitUntil: 'commit' });
  return { phone, release };
}

test('home shows before the engine has come, and the last tap meanwhile is kept', async (t) => {
  const { phone, release } = await firstVisit(t);
  await phone.waitFor('html[data-theme=dark] main[data-early]');
  await phone.page.click(`main[data-early] ${action('settings')}`);
  await phone.page.click('main[data-early] [data-game=mines]');
  await waitForText(phone, '.dealing', /Loading/);
  release();
  await phone.waitFor('main[data-screen=play] [role=gridcell]');
  assert.equal(await phone.count('dialog[open], .dealing'), 0);
});

test('a challenge shows an invitation before the engine has come, and then its board', async (t) => {
  const { phone, release } = await firstVisit(t, `#${CHALLENGE}`);
  await waitForText(phone, '[data-theme=dark] [data-screen=invitation]', /A friend has sent you a game/);
  await phone.waitFor('html[data-working]');
  release();
  await phone.waitFor('[data-stat=friend]');
  await phone.waitForNo('html[data-working]');
});

test('a load that nobody waits for fails quietly', async (t) => {
  const { phone, release } = await firstVisit(t, '', '**/features/play/style.css');
  await phone.waitFor('link[href$="features/play/style.css"]');
  release('abort');
  await phone.waitForNo('link[href$="features/play/style.css"]');
  await phone.waitFor('main[data-screen=home]:not([data-early])');
  assert.deepEqual([phone.errors, await phone.count('.toast')], [[], 0]);
});

test('an engine that cannot be downloaded is named, and drops the tap that waited for it', async (t) => {
  const { phone, release } = await firstVisit(t);
  await phone.page.click(`main[data-early] ${action('settings')}`);
  await waitForText(phone, '.dealing', /Loading/);
  release('abort');
  await waitForText(phone, '[data-screen=locked]', /could not be loaded/);
  await phone.waitForNo('.dealing, html[data-working]');
  assert.equal(await phone.count('dialog[open], .toast'), 0);
});
