import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  dig,
  digEverySafeCell,
  digFirst,
  fromMenu,
  grid,
  openGame,
  result,
  startCustom,
  waitForState,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

async function afterFirstDig(t, options) {
  const app = await launchFor(t);
  await openGame(app, 'mines');
  if (options) await startCustom(app, options);
  const savedRound = () => app.profile.document('table-mines')?.round;
  const isMine = await digFirst(app, savedRound);
  return { app, isMine, savedRound, mines: (await cellsIn(app, 'covered')).filter(isMine) };
}

test('digging every safe cell wins, and the result is on disk when it is shown', async (t) => {
  const { app, isMine } = await afterFirstDig(t);
  await digEverySafeCell(app, isMine);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: false, best: true });
  assert.equal(app.profile.document('history-0000')[0].outcome, 'won');
  await app.click(action('again'));
  await until('a new board', async () => (await cellsIn(app, 'covered')).length === 81);
});

test('a loss shows every mine, and undo covers them again', async (t) => {
  const { app, mines } = await afterFirstDig(t);
  const before = await grid(app);
  await dig(app, mines[0]);
  assert.equal((await result(app)).outcome, 'lost');
  assert.deepEqual(await cellsIn(app, 'mine'), mines);
  await fromMenu(app, 'undo');
  await app.waitForNo('[data-state=mine]');
  assert.deepEqual(await grid(app), before);
});

test('a right click, the switch and F each flag and never dig', async (t) => {
  const { app, mines } = await afterFirstDig(t);
  await app.rightClick(cell(mines[0]));
  await waitForState(app, mines[0], 'flag');
  await app.rightClick(cell(mines[1]));
  await waitForState(app, mines[1], 'flag');
  await app.click(action('flag-mode'));
  await app.click(cell(mines[2]));
  await waitForState(app, mines[2], 'flag');
  assert.equal(await app.text('[data-stat=mines] b'), '7');
  await app.press('f');
  await waitForState(app, mines[2], 'covered');
  assert.deepEqual(await cellsIn(app, 'flag'), mines.slice(0, 2));
});

test('a click on a number with its flags opens the rest, and a right click does not', async (t) => {
  // With no opening and this many mines, the first dig nearly always shows a number that can chord.
  const { app, isMine, savedRound } = await afterFirstDig(t, { mines: 40, opening: false, noGuess: false });
  const around = [3, 4, 5].flatMap((row) => [3, 4, 5].map((col) => [row, col]));
  let mined = isMine;
  while ([0, 8].includes(around.filter(mined).length)) {
    await app.press('n');
    await waitForState(app, [4, 4], 'covered');
    mined = await digFirst(app, savedRound);
  }
  await app.click(cell([4, 4]));
  for (const mine of around.filter(mined)) await app.rightClick(cell(mine));
  await app.rightClick(cell([4, 4]));
  for (const mine of around.filter(mined)) await waitForState(app, mine, 'flag');
  const safe = around.filter((at) => !mined(at) && String(at) !== '4,4');
  assert.equal((await app.data(cell(safe[0]))).state, 'covered');

  await app.click(cell([4, 4]));
  for (const at of safe) await app.waitForNo(`${cell(at)}[data-state=covered]`);
  assert.equal(await app.count('[data-state=mine]'), 0);
});

test('the clock stops while the window is minimised', async (t) => {
  const { app, savedRound } = await afterFirstDig(t);
  const { elapsedMs } = savedRound();
  app.minimize();
  const hiddenAtMs = await until(
    'the pause to be saved',
    () => savedRound().elapsedMs > elapsedMs && savedRound().elapsedMs,
  );
  await sleep(500);
  await app.quit();
  assert.equal(savedRound().elapsedMs, hiddenAtMs);
});
