import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bring, STRIPE_CELLS, STRIPES } from '../support/fast-play.js';
import { action, cell, cellsIn, openGame, waitForText } from '../support/players.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

test('fifteen clicks a second all count', async (t) => {
  const app = await launchFor(t);
  await bring(app, 'paste', STRIPES);
  const points = [];
  for (const at of STRIPE_CELLS) points.push(await app.locate(cell(at)));
  app.clickFast(points, 15);
  await until('every dig', async () => (await cellsIn(app, 'covered')).length === 90 - points.length);
});

test('a replay that is dragged from another window opens, and its board is saved as MBF', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'mines');
  const source = app.drop(new URL('../fixtures/replays/won.mvf', import.meta.url).href);
  await app.waitFor('.replay');
  source.close();
  await app.click(action('timing'));
  await waitForText(app, '[data-figure=time] b', /2.95/);
  await app.click(action('close'));
  await app.click(action('share'));
  await app.click('label:has([value=board])');
  await app.click(action('export-mbf'));
  const path = join(app.profile.root, 'board.mbf');
  await app.saveAs(path);
  await waitForText(app, '.toast', /Saved/);
  assert.deepEqual([...readFileSync(path)], [5, 4, 0, 3, 3, 0, 4, 1, 0, 3]);
});

test('a dropped folder is refused, a dropped link opens, and the window never leaves the app', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'mines');
  const folder = app.drop(new URL('../fixtures', import.meta.url).href);
  await waitForText(app, '.toast', /could not be read/);
  folder.close();
  await app.evaluate(() => location.assign('about:blank'));
  const link = app.drop('ninelives://daily/2026-01-05');
  await app.waitFor('dialog[open] .calendar');
  link.close();
});
