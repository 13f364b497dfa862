// What Android's share sheet posts to the installed web app.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { action, waitForText } from '../support/players.js';

/** Posts the form that the manifest describes, from outside the app, as the system does. */
async function share(phone, { file, text = '' }) {
  const { share_target: target } = await (await fetch(`${phone.server.url}manifest.json`)).json();
  await phone.page.goto('about:blank');
  await phone.page.setContent(
    `<form method="${target.method}" enctype="${target.enctype}" action="${phone.server.url}${target.action}">
      <input name="${target.params.text}"><input type="file" name="${target.params.files[0].name}">
    </form>`,
  );
  await phone.page.fill('input:not([type])', text);
  if (file)
    await phone.page.setInputFiles('[type=file]', { name: 'sent.txt', mimeType: 'text/plain', buffer: file });
  await Promise.all([phone.page.waitForURL(/^http/), phone.page.press('input:not([type])', 'Enter')]);
}

test('a backup, a replay and a link arrive through the share sheet, once', async (t) => {
  const phone = await launchFor(t);
  const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
  await phone.installed();
  await share(phone, { file: fixture('format-2/backup.json') });
  await phone.click(action('confirm'));
  await waitForText(phone, '.toast', /Added \d+ games/);
  await share(phone, { file: fixture('replays/won.avf') });
  await phone.waitFor('.replay [role=gridcell]');
  await share(phone, { text: 'Come and play https://example.org/#play/snake' });
  await phone.waitFor('main[data-screen=play]');
  assert.equal(phone.page.url(), phone.server.url);
  assert.deepEqual(
    await phone.evaluate(async () => (await caches.keys()).filter((it) => /shared/.test(it))),
    [],
  );
});
