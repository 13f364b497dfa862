// Snake's twists and stages, and the week's specials, on a phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  fromMenu,
  goHome,
  openGame,
  openLevel,
  openPanel,
  openWay,
  result,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640 };

const checked = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[name=twists]:checked')].map(({ value }) => value).sort(),
  );

test('a surprise picks twists, which the game is dealt with and the Play page remembers', async (t) => {
  const page = await launchFor(t, PHONE);
  await openGame(page, 'snake');
  await openPanel(page, 'setup');
  await page.click(action('surprise'));
  const picked = await checked(page);
  assert.ok([2, 3].includes(picked.length));
  await page.click(action('play'));
  await page.waitForNo('dialog[open]');
  assert.equal(await page.count('.twist-rules li'), picked.length);
  await openPanel(page, 'setup');
  assert.deepEqual(await checked(page), picked);
});

test('the last stage draws all six twists, and the pilot earns one star at most', async (t) => {
  const page = await launchFor(t, PHONE);
  await openGame(page, 'snake');
  await openLevel(page, 36);
  assert.equal(await page.text('[data-stat=time] b'), '120');
  await fromMenu(page, 'pilot');
  await page.click('label:has([value="10"])');
  await until('the end', () => page.count('.result'), 60_000);
  assert.equal((await result(page)).assisted, true);
  const stars = /\d/.exec(await page.evaluate(() => document.querySelector('.result .stars').ariaLabel))[0];
  await openWay(page, 'journey');
  assert.ok(Number(stars) <= 1);
  assert.equal(await page.count('[data-level="36"].won'), Number(stars));
  assert.deepEqual(page.errors, []);
});

test('a special is reached from its tile, says its rules, and has its result in the calendar', async (t) => {
  const page = await launchFor(t, PHONE);
  await winACatGame(page);
  await page.click(action('specials'));
  await page.click(`${action('play-special')}[data-accent=mines]`);
  await waitForText(page, 'header', /Special/);
  assert.doesNotMatch(await page.text('.status'), /Bronze/);
  await fromMenu(page, 'auto');
  await until('the end', () => page.count('.result'), 60_000);
  await goHome(page);
  await waitForText(page, action('specials'), /0 \/ 3/);
  await page.click(action('specials'));
  await page.waitFor(action('copy-specials'));
  assert.equal((await page.data('[data-streak]')).streak, '0');
});
