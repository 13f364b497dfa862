// However the process ends, the player carries on where they were.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  dig,
  grid,
  openGame,
  snake,
  startCustom,
  waitForState,
} from '../support/players.js';
import { Profile } from '../support/profile.js';
import { sleep, until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

async function inFlagMode(t, profile) {
  const app = await launchFor(t, profile);
  await openGame(app, 'mines');
  if (!(await app.count(`${action('flag-mode')}[aria-pressed=true]`))) await app.click(action('flag-mode'));
  return app;
}

test('kill -9 at any moment keeps all that was saved, and raises no alarm', async (t) => {
  const profile = new Profile();
  let seed = 9;
  let app = await inFlagMode(t, profile);
  const cells = await cellsIn(app, 'covered');
  let flags = [];
  for (let life = 0; life < 9; life++) {
    seed = (seed * 48271) % 2147483647;
    const flagging = (async () => {
      for (const at of cells.slice(flags.length, flags.length + 9)) await app.click(cell(at));
    })().catch(() => 'cut short by the kill');
    await sleep(100 + (seed % 400));
    const saved = profile.moves('mines').length;
    await app.kill();
    await flagging;

    app = await inFlagMode(t, profile);
    flags = await cellsIn(app, 'flag');
    assert.ok(flags.length >= saved, `${saved} flags were saved, and ${flags.length} came back`);
    assert.deepEqual(flags, cells.slice(0, flags.length));
    assert.equal(await app.count('.notice'), 0);
  }
  assert.ok(flags.length > 0, 'no move was ever saved');
});

test('a move is saved by itself', async (t) => {
  const app = await inFlagMode(t);
  await app.click(cell([0, 0]));
  await until('the flag to be saved', () => app.profile.moves('mines').length === 1);
});

test('a running snake is saved as it goes, and comes back paused', async (t) => {
  const first = await launchFor(t);
  await openGame(first, 'snake');
  await startCustom(first, { wrap: true });
  await first.press('ArrowUp');
  await until('ten ticks to be saved', () => first.profile.moves('snake')[0]?.slice(1) >= 10);
  await first.kill();

  const second = await launchFor(t, first.profile);
  await openGame(second, 'snake');
  const { phase, ticks } = await snake(second);
  assert.equal(phase, 'paused');
  assert.ok(ticks >= 10);
});

for (const [ending, end] of [
  ['closing the window', (app) => app.close()],
  ['SIGTERM', (app) => app.kill('SIGTERM')],
]) {
  test(`${ending} saves the board and the clock`, async (t) => {
    const first = await launchFor(t);
    await openGame(first, 'mines');
    await dig(first, [4, 4]);
    const before = await grid(first);
    await until('the dig to be saved', () => first.profile.moves('mines').length);
    const savedTime = () => first.profile.document('table-mines').round.elapsedMs;
    const timeAtTheDig = savedTime();
    await end(first);
    // No move came after the first, so only a save on the way out can hold a later time.
    assert.ok(savedTime() > timeAtTheDig);

    const second = await launchFor(t, first.profile);
    await openGame(second, 'mines');
    assert.deepEqual(await grid(second), before);
  });
}

test('a second instance says so, and takes over once the first has gone', async (t) => {
  const first = await inFlagMode(t);
  await first.click(cell([0, 0]));
  await until('the flag to be saved', () => first.profile.moves('mines').length);
  const second = await launchFor(t, first.profile);
  await second.waitFor('main[data-screen=locked]');
  await second.click(action('retry'));
  assert.equal((await second.data('main')).screen, 'locked');

  first.activate();
  await first.click(cell([0, 1]));
  await waitForState(first, [0, 1], 'flag');
  await first.quit();
  await second.click(action('retry'));
  await openGame(second, 'mines');
  assert.deepEqual(await cellsIn(second, 'flag'), [
    [0, 0],
    [0, 1],
  ]);
});
