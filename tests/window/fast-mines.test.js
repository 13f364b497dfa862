import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bring, STRIPE_CELLS, STRIPES } from '../support/fast-play.js';
import { action, cell, cellsIn, waitForText } from '../support/players.js';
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

test('a replay opens, and its board is saved as MBF', async (t) => {
  const app = await launchFor(t);
  await bring(app, 'drop', readFileSync(new URL('../fixtures/replays/won.mvf', import.meta.url)));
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
