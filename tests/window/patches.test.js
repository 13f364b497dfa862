// Boards redraw only what has changed. Whatever that misses would stay on the canvas.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  dig,
  digFirst,
  EMPTY_BOARD,
  goHome,
  openGame,
  POCKET,
  placeWalls,
  pressArrow,
  snakeWhen,
  startCustom,
  waitForState,
} from '../support/players.js';
import { launchFor } from '../support/window.js';

/** Stops the page's time, has the board drawn whole, and counts the pixels that this changes. */
async function stalePixels() {
  const stopped = performance.now();
  performance.now = () => stopped;
  const canvas = document.querySelector('.board canvas');
  const settled = async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    // The colour of a nearly clear pixel means nothing.
    return data.map((value, index) => (value * data[index | 3]) / 255);
  };
  const patched = await settled();
  dispatchEvent(new Event('resize'));
  const whole = await settled();
  delete performance.now;
  // An edge that a patch cuts through is smoothed a little differently.
  return whole.filter((value, index) => Math.abs(value - patched[index]) > 96).length;
}

test('a board that was drawn in patches looks like one drawn whole', async (t) => {
  const app = await launchFor(t);
  const check = async (what) => assert.equal(await app.evaluate(stalePixels), 0, what);

  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  await placeWalls(app, POCKET.slice(0, 3));
  await check('walls and hops');
  await goHome(app);

  await openGame(app, 'mines');
  await startCustom(app, { rows: 16, cols: 16, mines: 40 });
  const isMine = await digFirst(app, () => app.profile.document('table-mines')?.round);
  const covered = await cellsIn(app, 'covered');
  await dig(
    app,
    covered.findLast((at) => !isMine(at)),
  );
  await app.click(action('flag-mode'));
  await app.click(cell(covered.find(isMine)));
  await app.waitForNo(`${cell(covered.find(isMine))}[data-state=covered]`);
  await check('digs and a flag');
  await app.click(action('undo'));
  await waitForState(app, covered.find(isMine), 'covered');
  await check('an undo');
  await goHome(app);

  await openGame(app, 'snake');
  await startCustom(app, { rows: 12, cols: 12, length: 4, speed: 'relaxed', wrap: true });
  for (const heading of ['up', 'up', 'left', 'left', 'down', ...Array(8).fill('left')]) {
    const { ticks } = await snakeWhen(app, 'to show', Boolean);
    await pressArrow(app, heading);
    await snakeWhen(app, 'to move', (now) => now.ticks > ticks);
  }
  await check('a snake that has turned and crossed an edge');
});
