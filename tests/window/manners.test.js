import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { openGame } from '../support/players.js';
import { Profile } from '../support/profile.js';
import { fillDisk, smallDisk } from '../support/small-disk.js';
import { sleep, until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

const pageSize = (app) => app.evaluate(() => [innerWidth, innerHeight]);
const xdotool = (app, ...args) => execFileSync('xdotool', args, { env: app.env, encoding: 'utf8' });

function launchWithShape(t, text) {
  const profile = new Profile();
  writeFileSync(join(profile.saves, '../window.json'), text);
  return launchFor(t, profile);
}

test('the window opens at its last size, after a close and after a signal', async (t) => {
  const first = await launchFor(t);
  await first.resize(640, 500);
  await first.close();

  const second = await launchFor(t, first.profile);
  assert.deepEqual(await pageSize(second), [640, 500]);
  await second.resize(420, 810);
  await second.kill('SIGTERM');

  assert.deepEqual(await pageSize(await launchFor(t, first.profile)), [420, 810]);
});

test('on a full disk, the size kept before stays whole', async (t) => {
  const profile = new Profile();
  const disk = await smallDisk(t, profile);
  rmdirSync(dirname(profile.saves));
  symlinkSync(disk, dirname(profile.saves));
  const app = await launchFor(t, profile);
  const kept = '{"width":640,"height":500,"maximized":false}';
  writeFileSync(join(disk, 'window.json'), kept);
  fillDisk(disk);
  await app.resize(420, 810);
  await app.quit();
  assert.equal(readFileSync(join(disk, 'window.json'), 'utf8'), kept);
});

test('a maximised window opens so, and keeps the size to go back to', async (t) => {
  const app = await launchWithShape(t, '{"width":640,"height":500,"maximized":true}');
  await until('a window as wide as the screen', () => app.evaluate(() => innerWidth === screen.width));
  await app.close();
  const kept = JSON.parse(readFileSync(join(app.profile.saves, '../window.json'), 'utf8'));
  assert.deepEqual(kept, { width: 640, height: 500, maximized: true });
});

test('a size from a larger screen is cut to fit this one', async (t) => {
  const app = await launchWithShape(t, '{"width":3800,"height":2100,"maximized":false}');
  const [width, height] = await pageSize(app);
  assert.ok(width > 1000 && width <= 1600 && height > 720 && height <= 1200, `${width}×${height}`);
});

test('a damaged record of the size gives the first size', async (t) => {
  assert.deepEqual(await pageSize(await launchWithShape(t, '{"width":-')), [1000, 720]);
});

test("a browser's keys and a right click reload and open nothing", async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  app.activate();
  await app.evaluate(() => {
    window.seen = [];
    const note = (event) => setTimeout(() => window.seen.push([event.key ?? 'menu', event.defaultPrevented]));
    addEventListener('keydown', (event) => event.key === 'Control' || note(event));
    addEventListener('contextmenu', note);
  });
  const windows = () => xdotool(app, 'search', '--onlyvisible', '--name', '');
  const before = windows();

  xdotool(app, 'key', 'F5', 'ctrl+r', 'ctrl+p', 'ctrl+f');
  await until('the page to see the keys', () => app.evaluate(() => window.seen.length === 4));
  // Not on a button, whose tooltip is a window too.
  await app.rightClick('.stats');
  await until('the page to see the click', () => app.evaluate(() => window.seen.length === 5));
  // Time for a menu, a print dialog or a reload to show itself.
  await sleep(500);

  const refused = ['F5', 'r', 'p', 'f', 'menu'].map((name) => [name, true]);
  assert.deepEqual(await app.evaluate(() => window.seen), refused);
  assert.equal(windows(), before);
  assert.equal(await app.count('dialog[open]'), 0);
});
