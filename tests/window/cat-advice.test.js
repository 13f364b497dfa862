import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  EMPTY_BOARD,
  followCatHints,
  openGame,
  POCKET,
  placeWalls,
  result,
  starred,
  startCustom,
  submitCustom,
} from '../support/players.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

const MASTER = { grid: 'hex', size: 9, walls: 8, cat: 'perfect', finish: 'enclose', seed: 7 };

async function catGame(t, options) {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await startCustom(app, options);
  return app;
}

/** Walls the first free cells, far from the cat. */
async function dawdle(app, moves) {
  for (let move = 0; move < moves; move++) await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
}

test('hints alone beat the perfect cat, and the game is assisted', async (t) => {
  const app = await catGame(t, MASTER);
  await followCatHints(app);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: true, best: false });
});

test('in a lost position, a hint says so and goes back to a winnable one', async (t) => {
  const app = await catGame(t, MASTER);
  await dawdle(app, 3);
  await app.press('h');
  await app.waitFor('.coach[data-kind=lost]');
  await app.click(action('rewind'));
  await app.waitForNo('.coach');
  await followCatHints(app);
  assert.equal((await result(app)).outcome, 'won');
});

test('the review names the move, plays out a win, and retries from there', async (t) => {
  const app = await catGame(t, MASTER);
  while (await app.count(`${action('hint')}:enabled`)) await dawdle(app, 1);
  await app.click(action('review'));
  const move = Number(/Move (\d+) let it go/.exec(await app.text('.coach'))[1]);
  const walls = async () => (await cellsIn(app, 'wall')).length;
  assert.equal(await walls(), 8 + move - 1);
  assert.ok((await starred(app)).length > 0);
  await app.click(action('watch'));
  await until('the line to play', async () => (await walls()) >= 8 + move + 1);
  await app.click(action('rewind'));
  await app.waitForNo('.coach');
  assert.equal(await walls(), 8 + move - 1);
});

test("the cat's view shows the route that it then takes, and a button finishes the chase", async (t) => {
  const app = await catGame(t, { ...EMPTY_BOARD, finish: 'capture' });
  await app.click(action('vision'));
  await app.waitFor('.board[data-route="5,5 4,5 3,5 2,5 1,5 0,5"]');
  await placeWalls(app, POCKET);
  await app.click(action('chase'));
  assert.equal((await result(app)).outcome, 'won');
});

test('options with no fair deal are refused, and the nearest are one tap away', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await submitCustom(app, { grid: 'square8', size: 9, walls: 2, cat: 'perfect', finish: 'enclose' });
  await app.click(action('remedy'));
  await app.waitForNo('dialog[open]');
  await app.locate(cell([4, 4]));
  assert.ok((await cellsIn(app, 'wall')).length > 2);
  await followCatHints(app);
  assert.equal((await result(app)).outcome, 'won');
});
