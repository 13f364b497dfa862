// Each way to play together, to its end, by keyboard; and a challenge to a browser and back.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor as launchBrowserFor } from '../support/browser.js';
import {
  action,
  answer,
  closePanel,
  EMPTY_BOARD,
  goHome,
  grid,
  openGame,
  openPanel,
  POCKET,
  placeWalls,
  result,
  STRAY_WALLS,
  startCustom,
  waitForState,
  waitForText,
} from '../support/players.js';
import { keyCell, phase, playPairRound, runOnHints, startTogether, wins } from '../support/together.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

test('the cat runs by keyboard, alone and against a person', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await startTogether(app, 'cat', { against: 'keen' });
  await runOnHints(app, keyCell);
  assert.equal((await result(app)).outcome, 'won');
  await startTogether(app, 'cat-pair', { handicap: 'second' });
  await playPairRound(app, keyCell);
  assert.equal((await result(app)).outcome, 'winner');
});

test('WASD plays against the arrows, and either set against a rival', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'snake');
  await startTogether(app, 'snake-pair');
  for (const score of ['0,1', '0,2', '0,3']) {
    await phase(app, 'ready');
    await app.press('d', 's', 'ArrowDown');
    await waitForText(app, '.result h2', /Player 2 wins/);
    assert.equal(await wins(app), score);
    await app.press('n');
  }
  await phase(app, 'ready');
  await startTogether(app, 'rivals', { portals: true });
  await app.press('ArrowDown');
  assert.equal((await result(app)).outcome, 'lost');
});

test('a challenge goes from the window to a new browser, and its answer comes back', async (t) => {
  const desk = await launchFor(t);
  await openGame(desk, 'cat');
  await startCustom(desk, EMPTY_BOARD);
  await waitForState(desk, [5, 5], 'cat');
  const board = await grid(desk);
  await placeWalls(desk, POCKET);
  await desk.click(action('challenge'));
  await desk.fill('[name=name]', 'Ann');
  await until('the name to be saved', () => desk.profile.document('settings')?.name === 'Ann');
  await desk.click(action('copy-link'));
  await waitForText(desk, '.toast', /Copied/);
  await closePanel(desk);
  await goHome(desk);
  await openPanel(desk, 'code');
  await desk.click('[name=text]');
  await desk.press('Control+v');
  const link = await desk.evaluate(() => document.querySelector('[name=text]').value);

  const phone = await launchBrowserFor(t, { address: `#${link.split(/[/#]/).at(-1)}` });
  await waitForText(phone, '.stake', /To beat: 6 walls, by Ann/);
  assert.deepEqual(await grid(phone), board);
  await placeWalls(phone, STRAY_WALLS);
  await waitForText(phone, 'dialog[open] h2', /Ann wins/);
  await phone.paste('[name=name]', 'Bo');
  await phone.click(action('answer'));
  await waitForText(phone, '.toast', /Copied/);

  await answer(desk, await phone.evaluate(() => navigator.clipboard.readText()));
  await waitForText(desk, 'dialog[open] h2', /You beat Bo/);
  assert.deepEqual(
    [await desk.text('[data-side=yours] b'), await desk.text('[data-side=theirs] b')],
    ['6 walls', 'Lost'],
  );
  await desk.click(action('watch-theirs'));
  await desk.waitFor('dialog.replay .board[data-step="5"]');
});
