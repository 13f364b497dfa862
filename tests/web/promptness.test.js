// What the page shows before the engine has answered, and while nobody plays.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../scripts/web/site.js';
import { holdRequests, launchFor, openEngine, ownClock } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  dig,
  EMPTY_BOARD,
  openGame,
  openPanel,
  startCustom,
  waitForState,
  waitForText,
  wideOpenLevel,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';

/** The canvas's colour near a cell's left side, clear of its number or its bricks' joints. */
function colourAt(selector) {
  const canvas = document.querySelector('.board canvas');
  const board = canvas.getBoundingClientRect();
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const place = [x - board.x + width * 0.14, y - board.y + height * 0.4];
  return String(canvas.getContext('2d').getImageData(...place, 1, 1).data);
}

const picture = () => document.querySelector('.board canvas').toDataURL();

/** A board skips a frame after the first sign of a move. */
async function drawn() {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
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

test('a tap on the board of a replay raises no wall, even for a frame', async (t) => {
  const app = await launchFor(t, { reducedMotion: 'reduce' });
  await winACatGame(app);
  await openPanel(app, 'history');
  await app.click(action('watch'));
  await choose(app, { speed: '800' });
  await app.waitFor('.replay .board[data-step="6"]');
  await app.click(action('step-back'));
  await app.waitFor('.replay .board[data-step="5"]');
  await app.evaluate(drawn);
  const resting = await app.evaluate(picture);
  const tapAndLook = `document.querySelector('${cell([10, 9])}').click(); (${picture})()`;
  assert.ok(resting === (await app.page.evaluate(tapAndLook)));
});

test("a snake's head stops leaning into a turn that a pause has dropped", async (t) => {
  const app = await launchFor(t, { reducedMotion: 'reduce' });
  await openGame(app, 'snake');
  const pauseAfter = async (key) => {
    await app.waitFor('.board[data-phase=ready]');
    await app.evaluate(holdRequests);
    await app.press(key, ' ');
    await app.waitFor('.board[data-phase=paused]');
    await app.evaluate(drawn);
    return app.evaluate(picture);
  };
  const afterUp = await pauseAfter('ArrowUp');
  await app.evaluate(() => window.letThrough());
  await app.click(`${action('restart')}:enabled`);
  assert.ok(afterUp === (await pauseAfter('ArrowDown')));
});

test('the clock of a minefield that is left alone goes on showing seconds', async (t) => {
  const app = await launchFor(t, { prepare: ownClock });
  await openGame(app, 'mines');
  await startCustom(app, { rows: 9, cols: 9, mines: 20 });
  await dig(app, [4, 4]);
  const time = '[data-stat=time] b';
  await app.skipTime(30_000);
  await waitForText(app, time, /^0:[345]\d$/);
  await app.skipTime(100_000);
  await waitForText(app, time, /^2:\d\d$/);
});

test('a verdict that is no longer wanted is dropped, and one asked for twice is not', async (t) => {
  const app = await launchFor(t, { prepare: openEngine });
  const levels = [wideOpenLevel(1), wideOpenLevel(2), wideOpenLevel(2)];
  await app.evaluate((levels) => {
    for (const level of levels) window.askEngine({ type: 'levels', command: { type: 'judge', level } });
  }, levels);
  const answered = () => app.evaluate(() => window.solving.map(({ answer }) => Boolean(answer?.Ok)));
  await until('the last verdict', async () => (await answered())[2], 60_000);
  assert.deepEqual(await answered(), [false, true, true]);
});

test('a solver that cannot load fails the hint, and not the game', async (t) => {
  const site = assemble();
  const app = await launchFor(t, {
    site: new Map([...site].filter(([path]) => !path.endsWith('/solver.js'))),
  });
  await openGame(app, 'mines');
  await dig(app, [4, 4]);
  await app.click(action('hint'));
  await waitForText(app, '.toast', /could not be loaded/);
  assert.ok(app.page.workers().some((worker) => worker.url().endsWith('/worker.js')));
});
