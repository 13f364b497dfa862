import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  EMPTY_BOARD,
  fromMenu,
  grid,
  openGame,
  POCKET,
  placeWalls,
  result,
  STRAY_WALLS,
  startCustom,
  submitCustom,
  waitForState,
} from '../support/players.js';
import { launchFor } from '../support/window.js';

async function atEmptyBoard(t, changes) {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await startCustom(app, { ...EMPTY_BOARD, ...changes });
  await waitForState(app, [5, 5], 'cat');
  return app;
}

test('an enclosed cat plays on until it is caught, and the win is a best', async (t) => {
  const app = await atEmptyBoard(t, { finish: 'capture' });
  await placeWalls(app, POCKET);
  await waitForState(app, [1, 5], 'cat');
  assert.equal(await app.count('.result[data-outcome]'), 0);
  await placeWalls(app, [[2, 5]]);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: false, best: true });
  assert.equal(await app.text('[data-stat=walls] b'), '7');
});

test('a loss can be undone and redone, and a win after it sets no record', async (t) => {
  const app = await atEmptyBoard(t);
  await placeWalls(app, [...POCKET.slice(0, 4), STRAY_WALLS[0]]);
  assert.equal((await result(app)).outcome, 'lost');
  await fromMenu(app, 'undo');
  await app.waitForNo('.result[data-outcome]');
  await app.press('Control+y');
  assert.equal((await result(app)).outcome, 'lost');
  await app.press('Control+z');
  await waitForState(app, [1, 5], 'cat');
  await placeWalls(app, POCKET.slice(4));
  assert.deepEqual(await result(app), { outcome: 'won', assisted: true, best: false });
});

test('taps during a hop all count, and taps on a wall cost nothing', async (t) => {
  const app = await atEmptyBoard(t);
  const points = [];
  for (const wall of POCKET) points.push(await app.locate(cell(wall)));
  await app.clickAll([points[0], ...points]);
  assert.equal((await result(app)).outcome, 'won');
  assert.equal(await app.text('[data-stat=walls] b'), '6');
});

test('the cursor shows at an arrow key after a click, and goes at the next click', async (t) => {
  const app = await atEmptyBoard(t);
  const ring = () => app.evaluate(() => getComputedStyle(document.activeElement).outlineStyle);
  await placeWalls(app, POCKET.slice(0, 1));
  await app.press('ArrowLeft');
  await app.waitFor('[role=gridcell]:focus');
  assert.equal(await ring(), 'solid');
  await placeWalls(app, POCKET.slice(1, 2));
  assert.equal(await ring(), 'none');
});

test('the keyboard alone wins a game', async (t) => {
  const app = await atEmptyBoard(t);
  const focused = async () => {
    const data = await app.data('[role=gridcell]:focus');
    return data && [Number(data.row), Number(data.col)];
  };
  for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await app.press('Tab');
  for (const [turn, wall] of POCKET.entries()) {
    const [row, col] = await focused();
    const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
    await app.press(
      ...steps(wall[0] - row, 'ArrowUp', 'ArrowDown'),
      ...steps(wall[1] - col, 'ArrowLeft', 'ArrowRight'),
    );
    await app.press(turn % 2 ? 'Space' : 'Enter');
    await waitForState(app, wall, 'wall');
  }
  assert.equal((await result(app)).outcome, 'won');
});

test('a new game or a restart by a slip has a way back', async (t) => {
  const app = await atEmptyBoard(t);
  await placeWalls(app, POCKET.slice(0, 2));
  await waitForState(app, [3, 5], 'cat');
  const before = await grid(app);
  for (const key of ['n', 'r']) {
    await app.press(key);
    await waitForState(app, [5, 5], 'cat');
    await app.click(action('go-back'));
    await waitForState(app, [3, 5], 'cat');
    assert.deepEqual(await grid(app), before);
  }
});

test('a seed repeats a deal, and an impossible board is refused with its cause', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  const deal = async (seed) => {
    await startCustom(app, { seed });
    return cellsIn(app, 'wall');
  };
  const first = await deal(7);
  assert.notDeepEqual(await deal(8), first);
  assert.deepEqual(await deal(7), first);

  await submitCustom(app, { walls: 80 });
  await app.waitFor('.form-error:not(:empty)');
  assert.match(await app.text('.form-error'), /40/);
  await app.press('Escape');
  assert.deepEqual(await cellsIn(app, 'wall'), first);
});
