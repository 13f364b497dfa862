// Nothing that has just appeared takes a tap that was meant for what was there. The page's clock is
// stopped between taps, so that a busy machine cannot stretch the gap.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { holdRequests, launchFor, ownClock } from '../support/browser.js';
import { openCalendar } from '../support/fast-play.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  EMPTY_BOARD,
  openGame,
  openPanel,
  placeWalls,
  STRAY_WALLS,
  startCustom,
  startPreset,
  waitForState,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { provedCells } from '../support/puzzles.js';
import { until } from '../support/wait.js';

const phoneFor = (t) => launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce', prepare: ownClock });

/** Taps a control whether or not it is ready. */
async function tapAtOnce(phone, selector) {
  const middle = (css) => {
    const box = [...document.querySelectorAll(css)].pop()?.getBoundingClientRect();
    return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  await phone.clickAt(await until(selector, () => phone.evaluate(middle, selector)));
}

const walls = (phone) => phone.text('[data-stat=walls] b');

test('"Play again" takes no tap from a thumb that is still on the pad, for up to a second', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'snake');
  await startPreset(phone, 'classic');
  await phone.locate('[data-heading=right]');
  await phone.withTimeStopped(async () => {
    await tapAtOnce(phone, '[data-heading=right]');
    await until('the crash', async () => {
      await phone.context.clock.runFor(100);
      return phone.count('.result');
    });
    for (let tap = 0; tap < 5; tap++) {
      await tapAtOnce(phone, action('again'));
      await phone.context.clock.runFor(200);
    }
  });
  await phone.locate(action('again'));
  assert.equal((await phone.data('.board')).phase, 'over');
  await phone.click(action('again'));
  await phone.waitFor('.board[data-phase=ready]');
});

test('a double tap on "Play from here" does not go on to New', async (t) => {
  const phone = await phoneFor(t);
  await winACatGame(phone);
  await openPanel(phone, 'history');
  await phone.click(action('watch'));
  await choose(phone, { speed: '800' });
  await phone.waitFor('.replay .board[data-step="6"]');
  await phone.click(action('step-back'));
  await phone.waitFor('.replay .board[data-step="5"]');
  const point = await phone.locate(action('play-on'));
  await phone.withTimeStopped(async () => {
    await phone.clickAt(point);
    await tapAtOnce(phone, `main ${action('new')}`);
  });
  await phone.locate(action('new'));
  assert.equal(await walls(phone), '5');
});

test("a double tap on a level's bin deletes one level, even among namesakes", async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  await phone.click(action('levels'));
  await choose(phone, { page: 'own' });
  const levels = ['#....', '.#...', '..#..'].map((top) => ({
    name: 'Twin',
    grid: 'hex',
    cat: 'shortest',
    board: [top, '.##..', '.#C#.', '..#..', '.....'],
  }));
  await phone.pickFile(action('import'), Buffer.from(JSON.stringify({ levels })));
  for (const left of [2, 1]) {
    const bin = await phone.locate(action('remove'));
    await phone.withTimeStopped(async () => {
      await phone.clickAt(bin);
      await until('the level to go', async () => (await phone.count('.own-level')) === left);
      await tapAtOnce(phone, action('remove'));
    });
    await phone.locate(action('remove'));
    assert.equal(await phone.count('.own-level'), left);
  }
});

test('a panel that opens takes no tap, and neither does the board that it uncovers', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  await startCustom(phone, EMPTY_BOARD);
  const [menu, tile] = [await phone.locate(action('menu')), await phone.locate(cell([9, 9]))];
  await phone.withTimeStopped(async () => {
    await phone.clickAt(menu);
    await tapAtOnce(phone, action('close'));
    await phone.clickAt({ x: 180, y: 4 });
  });
  const close = await phone.locate(action('close'));
  await phone.withTimeStopped(async () => {
    await phone.clickAt(close);
    await phone.waitForNo('dialog[open]');
    await phone.clickAt(tile);
  });
  await placeWalls(phone, [[10, 0]]);
  assert.equal(await walls(phone), '1');
});

test('quick play is not held up: walls, Undo, a stepper, the calendar, keys and assistive clicks', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  await startCustom(phone, EMPTY_BOARD);
  await phone.locate(cell([10, 0]));
  await phone.withTimeStopped(async () => {
    for (const wall of STRAY_WALLS.slice(0, 3)) {
      await tapAtOnce(phone, cell(wall));
      await waitForState(phone, wall, 'wall');
    }
    for (let tap = 0; tap < 3; tap++) await tapAtOnce(phone, action('undo'));
    await waitForText(phone, '[data-stat=walls] b', /^0$/);
    await phone.press('m');
    await phone.evaluate((css) => document.querySelector(css).click(), action('close'));
    await phone.waitForNo('dialog[open]');
  });

  await phone.click(action('setup'));
  await phone.click(action('custom'));
  const more = await phone.locate(`[name=walls] + ${action('more')}`);
  await phone.withTimeStopped(async () => {
    for (let tap = 0; tap < 3; tap++) await phone.clickAt(more);
    await until('three steps', async () => (await phone.page.inputValue('[name=walls]')) === '3');
  });

  await phone.press('Escape');
  await phone.click(action('home'));
  await phone.context.clock.setSystemTime(Date.now() + 200 * 24 * 3600_000);
  await openCalendar(phone);
  await phone.locate(action('earlier'));
  await phone.withTimeStopped(async () => {
    for (let tap = 0; tap < 3; tap++) {
      const { day } = await phone.data('[data-day]');
      await tapAtOnce(phone, action('earlier'));
      await until('another month', async () => (await phone.data('[data-day]')).day !== day);
    }
  });
});

test('a slow deal says so, and neither a tap nor a key falls on the unseen board', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  await startCustom(phone, EMPTY_BOARD);
  const tile = await phone.locate(cell([9, 9]));
  await phone.evaluate(holdRequests);
  await phone.withTimeStopped(async () => {
    await phone.press('n');
    await phone.clickAt(tile);
  });
  await phone.waitFor('.dealing');
  await phone.clickAt(tile);
  await phone.press('ArrowUp', 'ArrowUp', 'Enter', 'h');
  await phone.evaluate(() => window.letThrough());
  await phone.waitForNo('.dealing');
  await placeWalls(phone, [[10, 0]]);
  assert.deepEqual(await cellsIn(phone, 'wall'), [[10, 0]]);
  assert.equal(await phone.count('.coach'), 0);
});

test('a slow deal shows in the panel that asked for it, and at a first dig', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'mines');
  await phone.click(action('setup'));
  for (const [target, sign] of [
    [action('play'), 'dialog .dealing'],
    [cell([4, 4]), 'body > .dealing'],
  ]) {
    const point = await phone.locate(target);
    await phone.evaluate(holdRequests);
    await phone.clickAt(point);
    await phone.waitFor(sign);
    await phone.evaluate(() => window.letThrough());
    await phone.waitForNo('.dealing, [aria-busy]');
  }
});

test('a button that is tapped without a break takes a tap after a second', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  const menu = await phone.locate(action('menu'));
  await phone.withTimeStopped(async () => {
    await phone.clickAt(menu);
    await phone.waitFor('dialog[open]');
    // Animations go by the real clock, and a tap would miss a button that is still sliding in.
    await phone.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((it) => it.finished)).then(() => {}),
    );
    for (let tap = 0; tap < 4; tap++) {
      await tapAtOnce(phone, action('close'));
      await phone.context.clock.runFor(300);
    }
    assert.equal(await phone.count('dialog[open]'), 1);
    await tapAtOnce(phone, action('close'));
    await phone.waitForNo('dialog[open]');
  });
});

test('the pad steers as soon as it is back from the pilot', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'snake');
  await startCustom(phone, { speed: 'relaxed', wrap: true });
  await phone.locate('[data-heading=up]');
  await phone.withTimeStopped(async () => {
    await phone.press('p', 'ArrowRight');
    await tapAtOnce(phone, '[data-heading=up]');
  });
  await phone.waitFor('.board[data-headings=up]');
});

test('a slow double tap on the last answer of a puzzle costs no life in a rush', async (t) => {
  const phone = await phoneFor(t);
  await openPanel(phone, 'learn');
  await choose(phone, { page: 'mines' });
  await phone.click(`.page[data-accent=mines] ${action('rush')}`);
  const { safe } = await provedCells(phone);
  for (const at of safe.slice(1)) await phone.click(cell(at));
  const last = await phone.locate(cell(safe[0]));
  await phone.withTimeStopped(async () => {
    await phone.clickAt(last);
    await phone.waitFor('.puzzle[data-stage=found]');
    await phone.context.clock.runFor(350);
    await phone.waitFor('.puzzle[data-stage=unaided]');
    await phone.context.clock.runFor(250);
    assert.equal(await phone.count('.puzzle .board[data-settling]'), 1);
    await phone.clickAt(last);
  });
  await phone.locate('.puzzle .board');
  assert.match(await phone.text('.puzzle[data-stage=unaided] .puzzle-score'), /1 solved · 3 lives/);
});
