// Whatever happens to the files, what was saved is kept and the player is told.

import assert from 'node:assert/strict';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { test } from 'node:test';
import { action, cellsIn, goHome, notice, openGame, placeWalls } from '../support/players.js';
import { Profile } from '../support/profile.js';
import { fillDisk, smallDisk } from '../support/small-disk.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

const FIXTURE = new URL('../fixtures/format-1/', import.meta.url);
const expected = JSON.parse(readFileSync(new URL('expected.json', FIXTURE), 'utf8'));
const [SAVED_WALL] = expected.cat.view.placed;

function withSaves(profile = new Profile()) {
  mkdirSync(profile.saves, { recursive: true });
  for (const file of readdirSync(FIXTURE).filter((name) => name.endsWith('.a.json'))) {
    for (const side of ['.a.', '.b.'])
      copyFileSync(new URL(file, FIXTURE), profile.path(file.replace('.a.', side)));
  }
  return profile;
}

const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));
const fillWithNuls = (path) => writeFileSync(path, Buffer.alloc(statSync(path).size));
const noticeKinds = (app) =>
  app.evaluate(() => [...document.querySelectorAll('.notice')].map(({ dataset }) => dataset.kind));

async function assertCatIsAsSaved(app) {
  await openGame(app, 'cat');
  assert.deepEqual(await cellsIn(app, 'cat'), [expected.cat.view.cat]);
  assert.ok((await cellsIn(app, 'wall')).some((wall) => String(wall) === String(SAVED_WALL)));
}

test('a missing copy, or one that an editor saved in its own way, is no cause for alarm', async (t) => {
  const profile = withSaves();
  rmSync(profile.path('table-cat.b.json'));
  rewrite(profile.path('table-cat.a.json'), (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  rewrite(profile.path('settings.a.json'), (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'));
  writeFileSync(profile.path('draft'), '{"checksum":12');
  writeFileSync(profile.path('._settings.a.json'), '\0');
  const app = await launchFor(t, profile);
  await app.waitFor('html[data-theme=dark]');
  assert.deepEqual(await noticeKinds(app), []);
  await assertCatIsAsSaved(app);
  assert.equal(profile.files()['table-cat.b.json'], profile.files()['table-cat.a.json']);
  assert.equal(profile.files().draft, undefined);
});

for (const [fault, file, damage] of [
  ['truncated', 'table-cat.a.json', (path) => truncateSync(path, 100)],
  ['NUL-filled', 'table-cat.b.json', fillWithNuls],
  ['subtly altered', 'table-cat.b.json', (path) => rewrite(path, (text) => text.replace('2,8>', '2,7>'))],
]) {
  test(`a ${fault} copy is set aside, and the other is used`, async (t) => {
    const profile = withSaves();
    damage(profile.path(file));
    const damaged = profile.files()[file];
    const app = await launchFor(t, profile);
    assert.notEqual(await app.text(notice('restored')), '');
    await app.click(action('dismiss'));
    await app.waitForNo('.notice');
    await assertCatIsAsSaved(app);
    await app.quit();
    const files = profile.files();
    assert.equal(files[`${file}.damaged-1`], damaged);
    assert.equal(files['table-cat.a.json'], files['table-cat.b.json']);
  });
}

test('with both copies gone, only that game is lost, and the player is told once', async (t) => {
  const profile = withSaves();
  truncateSync(profile.path('table-mines.a.json'), 0);
  fillWithNuls(profile.path('table-mines.b.json'));
  const app = await launchFor(t, profile);
  assert.notEqual(await app.text(notice('damaged')), '');
  await assertCatIsAsSaved(app);
  await goHome(app);
  await openGame(app, 'mines');
  assert.equal((await cellsIn(app, 'covered')).length, 100);
  await app.quit();
  assert.equal(Object.keys(profile.files()).filter((file) => file.includes('.damaged-')).length, 2);
  assert.deepEqual(await noticeKinds(await launchFor(t, profile)), []);
});

/** Permissions do not stop root, but nobody can read through a link to itself. */
function makeUnreadable(path) {
  rmSync(path, { force: true });
  symlinkSync(path, path);
}

async function assertAMoveIsSaved(app) {
  await placeWalls(app, [[8, 8]]);
  await until('the move to be saved', () => app.profile.moves('cat')[1]?.startsWith('8,8'));
}

test('one unreadable copy is set aside, and costs nothing', async (t) => {
  const profile = withSaves();
  makeUnreadable(profile.path('settings.a.json'));
  const app = await launchFor(t, profile);
  await app.waitFor('html[data-theme=dark]');
  assert.deepEqual(await noticeKinds(app), ['restored']);
  await assertCatIsAsSaved(app);
  await assertAMoveIsSaved(app);
  assert.equal(readlinkSync(profile.path('settings.a.json.unreadable-1')), profile.path('settings.a.json'));
  assert.equal(profile.document('settings').theme, 'dark');
});

test('with no readable copy of a document, the rest loads and nothing is written', async (t) => {
  const profile = withSaves();
  makeUnreadable(profile.path('kept.a.json'));
  writeFileSync(profile.path('kept.b.json'), '{');
  const state = () => [readdirSync(profile.saves).filter((file) => file !== 'lock'), profile.moves('cat')];
  const before = state();
  const app = await launchFor(t, profile);
  assert.deepEqual(await noticeKinds(app), ['unreadable']);
  assert.match(await app.text(notice('unreadable')), /（未完成的对局）/);
  await assertCatIsAsSaved(app);
  await placeWalls(app, [[8, 8]]);
  await app.quit();
  assert.deepEqual(state(), before);
});

test('a folder that cannot be listed is not taken for an empty one', async (t) => {
  const profile = new Profile();
  makeUnreadable(profile.saves);
  const app = await launchFor(t, profile);
  assert.deepEqual(await noticeKinds(app), ['unreadable']);
  assert.match(await app.text(notice('unreadable')), /Your saves cannot be read/);
});

test('a leftover draft that can be neither written nor removed does not block saving', async (t) => {
  const profile = withSaves();
  mkdirSync(profile.path('draft/inner'), { recursive: true });
  const app = await launchFor(t, profile);
  await assertCatIsAsSaved(app);
  await assertAMoveIsSaved(app);
  assert.deepEqual(await noticeKinds(app), []);
});

test('erasing progress deletes both copies of a rejected document', async (t) => {
  const profile = withSaves();
  copyFileSync(new URL('more/rejected-levels-1f.a.json', FIXTURE), profile.path('rejected-levels-1f.a.json'));
  const rejected = () => readdirSync(profile.saves).filter((file) => file.startsWith('rejected-'));
  const app = await launchFor(t, profile);
  assert.equal(rejected().length, 2);
  const request = { type: 'backup', command: { type: 'erase' } };
  await app.evaluate((request) => window.__TAURI__.core.invoke('request', { request }), request);
  assert.deepEqual(rejected(), []);
});

test('saves from a newer release can be played beside, and are left untouched', async (t) => {
  const profile = withSaves();
  writeFileSync(profile.path('table-mines.a.json'), '{"format":3,"shape":"unknown"}');
  truncateSync(profile.path('settings.b.json'), 10);
  const before = profile.files();
  const app = await launchFor(t, profile);
  assert.deepEqual(await noticeKinds(app), ['newer']);
  await assertCatIsAsSaved(app);
  await placeWalls(app, [[8, 8]]);
  await app.quit();
  assert.deepEqual(profile.files(), { ...before, lock: '' });
});

test('with no usable folder the games still play, and the player is told', async (t) => {
  const profile = new Profile();
  writeFileSync(profile.saves, 'not a folder');
  const app = await launchFor(t, profile);
  assert.deepEqual(await noticeKinds(app), ['unavailable']);
  await openGame(app, 'cat');
  await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
  await app.quit();
  assert.equal(readFileSync(profile.saves, 'utf8'), 'not a folder');
});

test('a full disk is told of, loses nothing saved, and is written to once there is room', async (t) => {
  const profile = new Profile();
  const disk = await smallDisk(t, profile);
  symlinkSync(disk, profile.saves);
  withSaves(profile);
  fillDisk(disk);

  const moveUnsaved = async () => {
    const app = await launchFor(t, profile);
    await assertCatIsAsSaved(app);
    await placeWalls(app, [[8, 8]]);
    await app.waitFor(notice('unsaved'));
    assert.deepEqual(await noticeKinds(app), ['unsaved']);
    return app;
  };
  await (await moveUnsaved()).quit();
  const app = await moveUnsaved();
  rmSync(profile.path('filler'));
  await app.waitForNo('.notice');
  await until('the move to be saved', () => profile.moves('cat')[1]?.startsWith('8,8'));
});

test('a folder that is emptied while the app runs gets everything again', async (t) => {
  const profile = withSaves();
  const app = await launchFor(t, profile);
  await assertCatIsAsSaved(app);
  await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
  await until('a save', () => profile.document('index'));
  const history = profile.document('history-0000');
  assert.ok(history.length > 0);
  rmSync(profile.saves, { recursive: true, maxRetries: 5 });
  await app.click(action('undo'));
  await until('the history', () => profile.document('history-0000'));
  assert.deepEqual(profile.document('history-0000').length, history.length);
});
