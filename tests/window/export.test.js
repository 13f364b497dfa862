// Exports through the system's own dialog.

import assert from 'node:assert/strict';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { action, openGame, openPanel, placeWalls, waitForText } from '../support/players.js';
import { Profile } from '../support/profile.js';
import { fillDisk, smallDisk } from '../support/small-disk.js';
import { launchFor } from '../support/window.js';

async function exportTo(app, path) {
  await openPanel(app, 'sync');
  await app.click(action('export'));
  await app.saveAs(path);
}

test('an export replaces the file behind a link, and keeps its permissions', async (t) => {
  const app = await launchFor(t);
  const [file, link] = ['backup.json', 'link.json'].map((name) => join(app.profile.root, name));
  writeFileSync(file, 'older', { mode: 0o600 });
  symlinkSync(file, link);
  await exportTo(app, link);
  await waitForText(app, '.toast', /Saved/);
  assert.ok(JSON.parse(readFileSync(file, 'utf8')).ninelivesBackup);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(statSync(file).mode & 0o777, 0o600);
});

test('the poster of a result shows, and is saved as a PNG', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await placeWalls(app, [[2, 3]]);
  await app.click(action('challenge'));
  await app.locate('img.poster');
  const shown = await app.evaluate(async () => {
    const poster = document.querySelector('img.poster');
    await poster.decode();
    return { width: poster.naturalWidth, base64: poster.src.split(',')[1] };
  });
  assert.equal(shown.width, 720);

  await app.click(action('save-poster'));
  const path = join(app.profile.root, 'poster.png');
  await app.saveAs(path);
  await waitForText(app, '.toast', /Saved/);
  const saved = readFileSync(path);
  assert.equal(String(saved.subarray(1, 4)), 'PNG');
  assert.ok(saved.equals(Buffer.from(shown.base64, 'base64')));
});

test('an export to a full disk says so, and leaves the earlier backup whole', async (t) => {
  const profile = new Profile();
  const disk = await smallDisk(t, profile);
  const backup = join(disk, 'backup.json');
  writeFileSync(backup, 'the earlier backup');
  fillDisk(disk);
  const app = await launchFor(t, profile);
  await exportTo(app, backup);
  // Whether the text can go to the clipboard without another press is up to the web view.
  await waitForText(app, '.toast, dialog:last-of-type .prose', /there is no room/);
  assert.equal(readFileSync(backup, 'utf8'), 'the earlier backup');
  assert.deepEqual(readdirSync(disk).sort(), ['backup.json', 'filler']);
});
