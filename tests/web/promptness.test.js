// What the page shows before the engine has answered, and while nobody plays.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  cell,
  cellsIn,
  dig,
  EMPTY_BOARD,
  openGame,
  startCustom,
  waitForState,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

/** Keeps the page's requests from the engine until `letThrough` is called. */
function holdRequests() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (request) {
    held.push(() => postMessage.call(this, request));
  };
  window.letThrough = () => {
    Worker.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
}

/** The canvas's colour near a cell's left side, clear of its number or its bricks' joints. */
function colourAt(selector) {
  const canvas = document.querySelector('.board canvas');
  const board = canvas.getBoundingClientRect();
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const place = [x - board.x + width * 0.14, y - board.y + height * 0.4];
  return String(canvas.getContext('2d').getImageData(...place, 1, 1).data);
}

/** By keyboard, so that no light under a pointer changes the cell. */
async function enter(app, at) {
  await app.evaluate((css) => document.querySelector(css).focus(), cell(at));
  await app.press('Enter');
}

for (const game of ['cat', 'mines']) {
  test(`a move in ${game} starts to show while the engine has yet to hear of it`, async (t) => {
    const app = await launchFor(t);
    await openGame(app, game);
    const [at] = await cellsIn(app, game === 'cat' ? 'free' : 'covered');
    await app.locate(cell(at));
    const { state } = await app.data(cell(at));
    const resting = await app.evaluate(colourAt, cell(at));
    await app.evaluate(holdRequests);
    await enter(app, at);
    await until('the cell to change', async () => (await app.evaluate(colourAt, cell(at))) !== resting);
    assert.equal((await app.data(cell(at))).state, state);
    await app.evaluate(() => window.letThrough());
    await app.waitForNo(`${cell(at)}[data-state=${state}]`);
  });
}

test('a wall that began to rise goes again if the engine refuses it', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  for (const col of [0, 1, 2, 3]) {
    await enter(app, [10, col]);
    await waitForState(app, [10, col], 'wall');
  }
  const late = [10, 9];
  const resting = await app.evaluate(colourAt, cell(late));
  await app.evaluate(holdRequests);
  // The cat escapes after the first of these.
  await enter(app, [10, 4]);
  await enter(app, late);
  await until('it to rise', async () => (await app.evaluate(colourAt, cell(late))) !== resting);
  await app.evaluate(() => window.letThrough());
  await until('it to go', async () => (await app.evaluate(colourAt, cell(late))) === resting);
  assert.equal((await app.data(cell(late))).state, 'free');
});

test('the clock of a minefield that is left alone counts minutes, and seconds again after a move', async (t) => {
  const app = await launchFor(t, { prepare: (context) => context.clock.install() });
  await openGame(app, 'mines');
  await startCustom(app, { rows: 9, cols: 9, mines: 20 });
  await dig(app, [4, 4]);
  const time = '[data-stat=time] b';
  await app.context.clock.fastForward(30_000);
  await waitForText(app, time, /^0:[345]\d$/);
  await app.context.clock.fastForward(100_000);
  await waitForText(app, time, /^2 min$/);
  await app.evaluate(() => document.querySelector('[data-state=covered]').focus());
  await app.press('f');
  await waitForText(app, time, /^\d:\d\d$/);
});
