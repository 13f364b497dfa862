// Other programs' files, the analysis of a game, and the controls for fast play.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { bring, STRIPE_CELLS, STRIPES } from '../support/fast-play.js';
import {
  action,
  answer,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  digEverySafeCell,
  digFirst,
  fromMenu,
  goHome,
  openGame,
  openPanel,
  result,
  waitForState,
  waitForText,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';

const PHONE = { width: 360, height: 640 };
const replay = (name) => readFileSync(new URL(`../fixtures/replays/${name}`, import.meta.url));

/** The event carries its own time, so a busy machine cannot stretch a tap. */
const touchAt = (app, type, touchPoints, unixMs) =>
  app.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: unixMs / 1000 });

async function on(t, layout, controls) {
  const app = await launchFor(t, PHONE);
  await (layout ? bring(app, 'paste', layout) : openGame(app, 'mines'));
  await app.waitFor('main [role=gridcell]');
  if (!controls) return app;
  await fromMenu(app, 'settings');
  await app.click(action('controls'));
  await choose(app, controls);
  await closePanel(app);
  return app;
}

test('a replay is picked, timed and drilled, and a cut one changes nothing', async (t) => {
  const app = await on(t);
  for (const step of ['setup', 'custom', 'code']) await app.click(action(step));
  await app.pickFile(action('load'), replay('won-2.rmv').subarray(0, 120));
  await waitForText(app, 'dialog:last-of-type .form-error', /RMV file is cut short/);
  await app.pickFile(action('load'), replay('won.avf'));
  await waitForText(app, '.replay h2', /^AVF replay · Cat 猫$/);
  await app.click(action('timing'));
  assert.equal(await app.text('[data-figure=time] b'), '2.95 s');
  assert.equal(await app.text('[data-figure=wasted] b'), '4');
  await app.click(action('hesitation'));
  await waitForText(app, '.waited', /^2.55 s/);
  await app.click(action('odds'));
  await app.waitFor('.replay [role=gridcell][aria-label*="100%"]');
  await app.click(action('drill'));
  await until('a puzzle', async () => (await app.count('dialog[open]')) === 3);
  assert.deepEqual(app.errors, []);
  assert.equal(await app.document('history-0000'), null);
});

test('a dropped replay opens from the home screen, and its name stays text', async (t) => {
  const app = await launchFor(t, PHONE);
  await bring(app, 'drop', Buffer.from(String(replay('won.rawvf')).replace('Cat 猫', '<img src=x>')));
  await waitForText(app, '.replay h2', /<img src=x>$/);
  await app.waitFor('.replay .board[data-step="3"]');
  assert.equal(await app.count('img'), 0);
  await bring(app, 'drop', replay('won.mvf'));
  await waitForText(app, '.replay h2', /^MVF/);
  assert.equal(await app.count('dialog[open]'), 1);
});

test('a position is pasted, drawn on and resized', async (t) => {
  const app = await on(t);
  for (const step of ['setup', 'custom', 'code']) await app.click(action(step));
  await answer(app, 'Mines: 2\n...\n121\n000');
  await app.waitFor(`.position ${cell([0, 1])}[aria-label*=" 0%"]`);
  await app.click(cell([1, 1]));
  await waitForText(app, '.advice', /No layout|fits/i);
  await app.click(action('resize'));
  await choose(app, { mines: 1, cols: 2 });
  await closePanel(app);
  await waitForText(app, '.advice', /best guess.*50%/);
  await bring(app, 'paste', 'Mines: 1\n..1\n...');
  await waitForText(app, action('resize'), /2×3/);
  assert.deepEqual(app.errors, []);
});

test('a board is saved as MBF, after a warning, and opens again', async (t) => {
  const app = await on(t);
  const isMine = await digFirst(app, () => app.savedRound('mines'));
  await app.click(action('menu'));
  await app.click(action('share'));
  await app.click(action('export-mbf'));
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.click(action('confirm'))]);
  const bytes = readFileSync(await download.path());
  await closePanel(app);
  await app.waitFor('.stake[data-stake=assisted]');
  await bring(app, 'drop', bytes);
  await waitForText(app, action('setup'), /Fixed board/);
  await digEverySafeCell(app, isMine);
  assert.equal((await result(app)).outcome, 'won');
});

test('a number flags, a flag becomes a question mark, and a hold in Flag mode digs', async (t) => {
  const app = await on(t, '**..*.\n......\n......\n......', {
    flagsAround: true,
    questionMarks: true,
    holdMs: '180',
  });
  await dig(app, [3, 0]);
  await app.click(cell([1, 0]));
  await waitForState(app, [0, 1], 'flag');
  await app.click(action('flag-mode'));
  for (const state of ['flag', 'doubted']) {
    await app.click(cell([0, 5]));
    await waitForState(app, [0, 5], state);
  }
  await app.click(cell([0, 5]), 240);
  await waitForState(app, [0, 5], '1');
});

test('with instant restart a loss deals the next board, and is still in the history', async (t) => {
  const app = await on(t, null, { instantRestart: true, noAnimation: true });
  const isMine = await digFirst(app, () => app.savedRound('mines'));
  await app.click(cell((await cellsIn(app, 'covered')).find(isMine)));
  await until('a new board', async () => (await cellsIn(app, 'covered')).length === 81);
  assert.equal(await app.count('.result'), 0);
  await goHome(app);
  await openPanel(app, 'history');
  await waitForText(app, action('watch'), /Lost/);
});

test('fifteen taps a second all count, though each thumb lands before the other lifts', async (t) => {
  const app = await on(t, STRIPES);
  const points = [];
  for (const at of STRIPE_CELLS) points.push({ id: points.length % 2, ...(await app.locate(cell(at))) });
  const began = Date.now();
  const touch = (type, points, ms) => touchAt(app, type, points, began + ms);
  const sent = [];
  for (const [index, point] of points.entries()) {
    const earlier = index > 0 ? [points[index - 1]] : [];
    await sleep(began + 66 * index - Date.now());
    sent.push(touch('touchStart', [...earlier, point], 66 * index));
    if (index > 0) sent.push(touch('touchEnd', earlier, 66 * index + 64));
  }
  await Promise.all([...sent, touch('touchEnd', [], 66 * points.length + 64)]);
  await until('every dig', async () => (await cellsIn(app, 'covered')).length === 90 - points.length);
});

test("a thumb's hold flags, though the other taps before, during or after it", async (t) => {
  const app = await on(t, STRIPES);
  // Each row has when the holding thumb lands and lifts, and then the same for the tapping one.
  const overlaps = [
    [50, 650, 0, 100],
    [0, 600, 200, 280],
    [0, 400, 300, 450],
    [0, 800, 600, 680],
  ];
  for (const [col, times] of overlaps.entries()) {
    const [mine, safe] = [1, 5].map((row) => [row, col]);
    const thumbs = [
      { id: 0, ...(await app.locate(cell(mine))) },
      { id: 1, ...(await app.locate(cell(safe))) },
    ];
    const began = Date.now();
    for (const ms of times.toSorted((a, b) => a - b)) {
      const index = times.indexOf(ms);
      const isDown = ({ id }) => times[2 * id] <= ms && ms < times[2 * id + 1];
      const [type, points] =
        index % 2 ? ['touchEnd', [thumbs[index >> 1]]] : ['touchStart', thumbs.filter(isDown)];
      await sleep(began + ms - Date.now());
      await touchAt(app, type, points, began + ms);
    }
    await waitForState(app, mine, 'flag');
    await app.waitForNo(`${cell(safe)}[data-state=covered]`);
  }
});

test('a press that began on one minefield does not dig the next', async (t) => {
  const app = await on(t);
  await dig(app, [4, 4]);
  // The release is made with the press, so that it is a tap however late it comes.
  await app.evaluate(
    (selector) => {
      const pressed = document.querySelector(selector);
      const { x, y } = pressed.getBoundingClientRect();
      const init = { bubbles: true, pointerType: 'touch', isPrimary: true, clientX: x + 5, clientY: y + 5 };
      pressed.dispatchEvent(new PointerEvent('pointerdown', init));
      window.lift = new PointerEvent('pointerup', init);
      const watcher = new MutationObserver(() => {
        if (document.querySelector('[role=gridcell]:not([data-state=covered])')) return;
        watcher.disconnect();
        setTimeout(() => dispatchEvent(window.lift), 20);
      });
      watcher.observe(document.body, { subtree: true, attributes: true });
      dispatchEvent(new KeyboardEvent('keydown', { key: 'n' }));
    },
    cell([2, 2]),
  );
  await until('the release', () => app.evaluate(() => window.lift.target !== null));
  await app.click(cell([7, 7]));
  await until('the first dig', async () => /^d7,7/.test((await app.savedRound('mines'))?.moves));
});
