// Minesweeper's journey and its other fields, on a phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  dig,
  grid,
  openGame,
  openLevel,
  openPanel,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640, reducedMotion: 'reduce' };

async function phoneAt(t, level) {
  const page = await launchFor(t, PHONE);
  await openGame(page, 'mines');
  await openLevel(page, level);
  return page;
}

/** Presses Hint, Why and the hint's own button until the end. Resolves to the hints' sentences. */
async function followHints(page) {
  const said = new Set();
  const step = () => {
    const why = document.querySelector('.coach[data-kind=why]')?.textContent;
    (
      document.querySelector('.coach [data-action=go-on]') ?? document.querySelector('[data-action=hint]')
    )?.click();
    return why;
  };
  await until(
    'the result',
    async () => (await page.count('.result')) || void said.add(await page.evaluate(step)),
    60_000,
  );
  return [...said];
}

test('the first level of each chapter is cleared on hints, which speak of its rule', async (t) => {
  const page = await phoneAt(t, 1);
  const rules = { 55: /×2/, 64: /is really \d/ };
  for (let level = 1; level <= 81; level += 9) {
    await openLevel(page, level);
    const said = (await followHints(page)).join('\n');
    assert.doesNotMatch(said, /NaN|undefined|[{}]|touches/);
    assert.match(said, rules[level] ?? /lit/);
    assert.match(await page.text('.result'), /0 mistakes.*without help for the third star/s);
  }
  assert.deepEqual(page.errors, []);
});

test('a lucky dig is called a mistake, and stays one after a restart of the app', async (t) => {
  const page = await phoneAt(t, 81);
  assert.equal(await page.count('.overview:not([hidden])'), 0, 'the largest level needs no panning');
  await page.click(action('odds'));
  await page.waitFor('[data-label*="% chance"]');
  const unproved = await page.evaluate(() =>
    [...document.querySelectorAll('[data-label*="% chance"]')]
      .filter((it) => !/ (0|100)%/.test(it.dataset.label))
      .map(({ dataset }) => [Number(dataset.row), Number(dataset.col)]),
  );
  await page.click(action('odds'));
  const plan = await until('the save', async () => (await page.document('table-mines'))?.round?.deal);
  await dig(
    page,
    unproved.find(([row, col]) => plan[row][col] !== '*'),
  );
  await waitForText(page, '.status', /That was luck/);
  await page.reload();
  await openGame(page, 'mines');
  assert.equal(await page.text('[data-stat=mistakes] b'), '1');
  assert.equal(await page.count('.board.covered'), 0, 'a level has no clock to stop');
});

test('gaps and totals are read out and cannot be played, and keys reach every hexagon', async (t) => {
  const page = await phoneAt(t, 81);
  const [[total], [gap], before] = [
    await cellsIn(page, 'total'),
    await cellsIn(page, 'missing'),
    await grid(page),
  ];
  assert.match((await page.data(cell(total))).label, /mines? in this row/);
  assert.ok(await page.count('[data-label^="Says"][data-label*="really"]'));
  for (const place of [total, gap]) await page.click(cell(place));
  await page.press('Enter');
  await page.press('f');
  const [covered] = await cellsIn(page, 'covered');
  for (let row = 0; row < 15; row++) await page.press('ArrowUp');
  await page.press('Home');
  for (let row = 0; row < covered[0]; row++) await page.press('ArrowDown');
  for (let col = 0; col < covered[1]; col++) await page.press('ArrowRight');
  await page.press('f');
  await page.waitFor(`${cell(covered)}[data-state=flag]`);
  const changed = (await grid(page)).filter(({ state }, index) => state !== before[index].state);
  assert.deepEqual([changed.length, await page.count('.toast'), page.errors], [1, 0, []]);
});

test('free play deals the field that was chosen, and the Play page comes back to it', async (t) => {
  const page = await launchFor(t, PHONE);
  await openGame(page, 'mines');
  await openPanel(page, 'setup');
  await choose(page, { family: 'other', grid: 'knight', twists: 'totals', size: 'large', grade: 'hard' });
  assert.equal(await page.count('[value=double]:disabled'), 1);
  await page.click(action('play'));
  await page.waitForNo('dialog[open]');
  await dig(page, [6, 5]);
  assert.equal((await cellsIn(page, 'total')).length, 12);
  assert.equal(await page.count('.overview:not([hidden])'), 0);
  await openPanel(page, 'setup');
  for (const value of ['other', 'knight', 'totals', 'large', 'hard'])
    await page.waitFor(`.chooser [value=${value}]:checked`);
});
