// The board has its room on every screen, and nothing covers or moves it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import {
  action,
  choose,
  closePanel,
  dig,
  followCatHints,
  goHome,
  openClassicCat,
  openGame,
  openPanel,
  result,
  startPreset,
} from '../support/players.js';

/** For `evaluate`. Where the board is, and what lies over it. */
function boardAndCover() {
  const board = document.querySelector('.board').getBoundingClientRect();
  const covers = (box) =>
    box.left < board.right - 1 &&
    box.right > board.left + 1 &&
    box.top < board.bottom - 1 &&
    box.bottom > board.top + 1;
  const parts = [...document.querySelectorAll('.words, .coach, .result, .pad, .dock, .introduction, .toast')];
  const over = parts.filter((it) => !it.matches('.unseen') && covers(it.getBoundingClientRect()));
  return { box: [board.x, board.y, board.width, board.height], over: over.map((it) => it.className) };
}

const PLAYS = {
  async cat(page, look) {
    await openClassicCat(page);
    await look();
    await page.click(action('hint'));
    await page.waitFor('.coach');
    await look();
    await page.click(action('hush'));
    await followCatHints(page);
  },
  async mines(page, look) {
    await openGame(page, 'mines');
    await look();
    await bring(page, 'paste', '*,,\n,,\nMines: 1,,');
    await page.waitFor('.toast');
    await look();
    await dig(page, [4, 4]);
    await page.click(action('hint'));
    await page.click(action('go-on'));
    await page.waitFor('.coach[data-kind=why]');
    await look();
    await page.press('a');
  },
  async snake(page, look) {
    await openGame(page, 'snake');
    await startPreset(page, 'tall-fast');
    await look();
    await page.press('ArrowUp');
  },
};

for (const [width, height] of [
  [360, 640],
  [844, 390],
]) {
  test(`at ${width}×${height} no tip, hint, toast or result covers or moves a board`, async (t) => {
    const phone = await launchFor(t, { width, height, reducedMotion: 'reduce' });
    for (const [game, play] of Object.entries(PLAYS)) {
      const seen = [];
      const look = async () => seen.push(await phone.evaluate(boardAndCover));
      await play(phone, look);
      await result(phone);
      await look();
      const [, , across, down] = seen[0].box;
      assert.ok(across * down > 0.5 * width * height, `${game} has ${across}×${down}`);
      for (const moment of seen) assert.deepEqual(moment, { box: seen[0].box, over: [] }, game);
      await goHome(phone);
    }
  });
}

test('a toast outlives the game that it was shown in', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'mines');
  await bring(phone, 'paste', '*,,\n,,\nMines: 1,,');
  await phone.waitFor('.toast');
  await phone.evaluate(() => document.querySelector('.toast').getAnimations()[0].pause());
  await goHome(phone);
  assert.match(await phone.text('.toast'), /empty row/);
});

test('a large minefield has an overview, whose frame follows the view', async (t) => {
  const phone = await launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce' });
  await openGame(phone, 'mines');
  assert.equal(await phone.count('.overview:not([hidden])'), 0);
  await startPreset(phone, 'expert');
  const share = () =>
    phone.evaluate(
      () =>
        document.querySelector('.overview i').offsetHeight /
        document.querySelector('.overview span').offsetHeight,
    );
  await phone.locate('.overview');
  assert.ok((await share()) < 0.6);
  await phone.click('.overview');
  assert.ok((await share()) > 0.95);
});

test('with text at 200% the whole of Snake’s pad is in reach, and a mouse has none', async (t) => {
  const phone = await launchFor(t, { width: 360, height: 640 });
  await openPanel(phone, 'settings');
  await choose(phone, { textSize: 'largest' });
  await closePanel(phone);
  await openGame(phone, 'snake');
  for (const heading of ['up', 'right', 'down', 'left']) await phone.locate(`[data-heading=${heading}]`);
  assert.equal(await phone.evaluate(() => document.querySelector('main').scrollTop), 0);

  const desk = await launchFor(t, { width: 1280, height: 800, hasTouch: false });
  await openGame(desk, 'snake');
  assert.doesNotMatch(await desk.text('.status'), /swipe/i);
  assert.equal(await desk.evaluate(() => document.querySelector('.pad').offsetHeight), 0);
});
