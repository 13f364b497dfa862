import assert from 'node:assert/strict';
import { test } from 'node:test';
import { comesToRest, countFrames } from '../support/frames.js';
import {
  openGame,
  result,
  SMALL_GARDEN,
  snake,
  snakeWhen,
  startCustom,
  startPreset,
  tourTheGarden,
} from '../support/players.js';
import { launchFor } from '../support/window.js';

const ENDLESS = { rows: 20, cols: 20, speed: 'relaxed', wrap: true };

async function inGarden(t, options) {
  const app = await launchFor(t);
  await countFrames(app);
  await openGame(app, 'snake');
  await (options ? startCustom(app, options) : startPreset(app, 'classic'));
  await app.waitFor('.board[data-phase=ready]');
  return app;
}

/** Resolves once the head has taken a step of so many rows and columns. */
async function stepsBy(app, step) {
  let last = (await snake(app)).head;
  await snakeWhen(app, `to step by ${step}`, ({ head }) => {
    const taken = head.map((at, axis) => at - last[axis]);
    last = head;
    return String(taken) === String(step);
  });
}

test('filling the board wins', async (t) => {
  const app = await inGarden(t, SMALL_GARDEN);
  await tourTheGarden(app);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: false, best: true });
  assert.equal(await app.text('[data-stat=score] b'), '13');
});

test('the snake waits for a key, and a wall ends the game', async (t) => {
  const app = await inGarden(t);
  await comesToRest(app);
  assert.equal((await snake(app)).ticks, 0);
  await app.press('ArrowUp');
  assert.equal((await result(app)).outcome, 'lost');
  assert.equal((await snake(app)).head[0], 0);
});

test('WASD and swipes steer, and two quick turns make a U-turn', async (t) => {
  const app = await inGarden(t, ENDLESS);
  await app.resize(390, 780);
  await app.press('w');
  await stepsBy(app, [-1, 0]);
  await app.press('a');
  await stepsBy(app, [0, -1]);
  const from = await app.locate('.board');
  await app.drag(from, { ...from, y: from.y + 40 }, { ...from, y: from.y + 80 });
  await stepsBy(app, [1, 0]);
  await app.press('ArrowRight', 'ArrowUp');
  await stepsBy(app, [-1, 0]);
});

test('Space and a hidden window pause, and play resumes on a countdown', async (t) => {
  const app = await inGarden(t, ENDLESS);
  await app.press('ArrowUp');
  await stepsBy(app, [-1, 0]);
  await app.press('Space');
  await snakeWhen(app, 'to pause', ({ phase }) => phase === 'paused');
  await comesToRest(app);
  assert.equal((await snake(app)).phase, 'paused');
  await app.press('Space');
  await app.waitFor('.board[data-phase=countdown]');
  await stepsBy(app, [-1, 0]);
  app.minimize();
  await app.waitFor('.board[data-phase=paused]');
});
