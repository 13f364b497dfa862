// A desktop's mouse and keyboard.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { testTheMouse } from '../support/mouse.js';
import { cell, cellsIn, dig, openGame, startCustom, waitForState } from '../support/players.js';
import { until } from '../support/wait.js';

const DESKTOP = { hasTouch: false, width: 1000, height: 720 };
const CONTROL = 2;

testTheMouse(test, async (t) => {
  const app = await launchFor(t, DESKTOP);
  return { app, savedRound: () => app.savedRound('mines') };
});

test('Shift and a drag pan a large minefield, and dig nothing', async (t) => {
  const app = await launchFor(t, DESKTOP);
  await openGame(app, 'mines');
  await startCustom(app, { rows: 60, cols: 60, mines: 400 });
  const from = await app.locate(cell([30, 30]));
  await app.page.keyboard.down('Shift');
  await app.drag(from, { x: from.x + 90, y: from.y });
  await app.page.keyboard.up('Shift');
  await until('the pan', async () => Math.abs((await app.locate(cell([30, 30]))).x - from.x - 90) <= 1);
  await app.mouse('+right', '-right');
  await waitForState(app, [30, 30], 'flag');
});

test('shortcuts work on a Russian layout, follow the letters on a German one, and F2 deals', async (t) => {
  const app = await launchFor(t, DESKTOP);
  const press = async (key, code, modifiers = 0) => {
    for (const type of ['rawKeyDown', 'keyUp'])
      await app.cdp.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  };
  await openGame(app, 'mines');
  await app.locate(cell([4, 4]));
  await app.press('ArrowUp');
  await press('а', 'KeyF');
  await waitForState(app, [4, 4], 'flag');
  await press('я', 'KeyZ', CONTROL);
  await waitForState(app, [4, 4], 'covered');
  await press('y', 'KeyZ', CONTROL);
  await waitForState(app, [4, 4], 'flag');

  await dig(app, [2, 2]);
  await app.press('F2');
  await until('a new board', async () => (await cellsIn(app, 'covered')).length === 81);
  await press('ь', 'KeyM');
  await app.waitFor('dialog[open]');
  assert.deepEqual(app.errors, []);
});
