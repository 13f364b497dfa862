// Each game's own controls, by touch at phone size.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor, ownClock } from '../support/browser.js';
import {
  action,
  cell,
  choose,
  closePanel,
  dig,
  digFirst,
  fromMenu,
  goHome,
  grid,
  openGame,
  openPanel,
  result,
  SMALL_GARDEN,
  snake,
  snakeWhen,
  startCustom,
  waitForState,
} from '../support/players.js';
import { startTogether } from '../support/together.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640 };

const boxOf = (phone, selector) =>
  phone.evaluate((css) => document.querySelector(css)?.getBoundingClientRect().toJSON(), selector);

test('a snake paused before a wall takes a turn in the countdown, and steps a whole tick later', async (t) => {
  const phone = await launchFor(t, { ...PHONE, prepare: ownClock });
  const runUntil = (what, holds) =>
    until(what, async () => {
      await phone.context.clock.runFor(50);
      return holds(await snake(phone));
    });
  await openGame(phone, 'snake');
  await startCustom(phone, { ...SMALL_GARDEN, rows: 6, cols: 6 });
  await phone.withTimeStopped(async () => {
    await phone.press('ArrowRight');
    await runUntil('the last column', ({ head }) => head[1] === 5);
    await phone.press(' ');
  });
  const [resume, up] = [await phone.locate(action('resume')), await phone.locate('[data-heading=up]')];
  const { head, ticks } = await snake(phone);
  await phone.withTimeStopped(async () => {
    await phone.clickAt(resume);
    await phone.waitFor('.board[data-phase=countdown]');
    await phone.clickAt(up);
    await runUntil('the countdown to end', ({ phase }) => phase === 'running');
    // Relaxed takes 500 ms a tick.
    await phone.context.clock.runFor(300);
    assert.equal((await snake(phone)).ticks, ticks);
    await runUntil('a step', (now) => now.ticks > ticks || now.phase === 'over');
    assert.deepEqual(await snake(phone), { phase: 'running', head: [head[0] - 1, 5], ticks: ticks + 1 });
  });
});

test('at 200% text, swipes beside the board steer up and down, and a paused screen needs no scrolling', async (t) => {
  const phone = await launchFor(t, { width: 390, height: 900 });
  const swipe = async (down) => {
    const { x, y } = await phone.locate('.stats');
    await phone.drag({ x, y }, ...[8, 17, 40, 70].map((far) => ({ x, y: y + down * far })));
  };
  await openPanel(phone, 'settings');
  await choose(phone, { textSize: 'largest' });
  await closePanel(phone);
  await openGame(phone, 'snake');
  await startCustom(phone, { rows: 20, cols: 20, speed: 'relaxed', wrap: true });
  const start = (await snake(phone)).head;
  await swipe(-1);
  await snakeWhen(phone, 'to go up', ({ head }) => head[0] < start[0]);

  await phone.resize(360, 480);
  await phone.press('ArrowLeft');
  const turned = await snakeWhen(phone, 'to go left', ({ head }) => head[1] < start[1]);
  await swipe(1);
  await snakeWhen(phone, 'to go down', ({ head }) => head[0] > turned.head[0]);

  await phone.press(' ');
  await phone.locate(action('resume'));
  const overflow = () =>
    document.querySelector('main').scrollHeight - document.querySelector('main').clientHeight;
  assert.equal(await phone.evaluate(overflow), 0);
});

test('a tap on the lit half of the Dig/Flag switch changes nothing', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'mines');
  for (const [half, at, state] of [
    ['flag-mode', [0, 0], 'flag'],
    ['dig-mode', [5, 5], '0'],
  ]) {
    await phone.click(action(half));
    await phone.click(action(half));
    await phone.click(cell(at));
    await waitForState(phone, at, state);
  }
});

test('no button lies over a large minefield, and messages do not move it', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'mines');
  await phone.click(action('skip-tips'));
  await startCustom(phone, { rows: 30, cols: 30, mines: 150 });
  await phone.locate(action('zoom'));
  const board = await boxOf(phone, '.board');
  assert.ok((await boxOf(phone, action('zoom'))).top >= board.bottom);
  await dig(phone, [15, 15]);
  assert.deepEqual(await boxOf(phone, '.board'), board);
});

test('a large minefield keeps its view through home, a loss undone, and Restart', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'mines');
  await phone.click(action('skip-tips'));
  await startCustom(phone, { rows: 30, cols: 30, mines: 200, noGuess: false });
  const isMine = await digFirst(phone, () => phone.savedRound('mines'), [15, 15]);
  const probe = () => boxOf(phone, cell([12, 12]));
  const { x, y } = await phone.locate('.board');
  const fingers = (gap) => [-gap, gap].map((right) => ({ x: x + right + 2 * (gap - 40), y }));
  const first = await probe();
  await phone.touch('start', fingers(40));
  await phone.touch('move', fingers(52));
  await phone.touch('end');
  await until('the zoom', async () => (await probe()).width > first.width * 1.2);
  const view = await probe();
  const isBack = (when) => until(when, async () => JSON.stringify(await probe()) === JSON.stringify(view));

  await goHome(phone);
  await openGame(phone, 'mines');
  await isBack('the view after home');

  const { row, col } = await phone.evaluate((x, y) => ({ ...document.elementFromPoint(x, y).dataset }), x, y);
  const distance = ([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - col));
  const mines = (await grid(phone)).map(({ at }) => at).filter(isMine);
  const [mine] = mines.sort((a, b) => distance(a) - distance(b));
  await dig(phone, mine);
  await result(phone);
  await fromMenu(phone, 'undo');
  await phone.waitForNo('.result');
  await until('the zoom after Undo', async () => (await probe()).width === view.width);

  await phone.click(cell(mine), 600);
  await waitForState(phone, mine, 'flag');
  await phone.locate(action('zoom'));
  Object.assign(view, await probe());
  await phone.click(action('restart'));
  await waitForState(phone, mine, 'covered');
  await isBack('the view after Restart');
  await phone.click(action('new'));
  await until('a fresh view', async () => (await probe()).width === first.width);
});

test('a bad wall limit stays an error until it is mended, and Keep stores what the form shows', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await phone.click(action('levels'));
  await choose(phone, { page: 'own' });
  await phone.click(action('create'));
  await choose(phone, { size: '5' });
  await phone.page.fill('input[name=limit]', 'many');
  await phone.page.fill('input[name=name]', 'Pen');
  await choose(phone, { cat: 'routes' });
  for (const at of [
    [2, 1],
    [1, 1],
    [1, 2],
    [2, 3],
    [3, 2],
  ]) {
    await phone.click(`.editor ${cell(at)}`);
    await phone.waitFor(`.editor ${cell(at)}[data-state=wall]`);
    assert.equal((await phone.data('.judgement')).kind, 'error');
  }
  assert.equal(await phone.count(`${action('keep')}:enabled`), 0);
  await phone.page.fill('input[name=limit]', '3');
  await phone.click(action('keep'));
  assert.equal(await phone.text('.own-level strong'), 'Pen');
  assert.match(await phone.text('.own-level small'), /Sly/);
});

test('in the countdown each side takes its last turn that is no reversal', async (t) => {
  const phone = await launchFor(t, { ...PHONE, prepare: ownClock });
  /** Makes the turns in a countdown, and returns the headings after the step that follows. */
  async function headingsAfter(keys) {
    await phone.waitFor('.board[data-phase=countdown]');
    const { ticks } = await snake(phone);
    await phone.press(...keys);
    await until('a step', async () => {
      await phone.context.clock.runFor(50);
      return (await snake(phone)).ticks > ticks;
    });
    await phone.press(' ');
    return (await phone.data('.board')).headings;
  }
  await openGame(phone, 'snake');
  await startCustom(phone, { speed: 'relaxed', wrap: true });
  await phone.press('ArrowUp');
  await phone.waitFor('.board[data-headings=up]');
  await phone.press(' ');
  await phone.withTimeStopped(async () => {
    await phone.press(' ');
    assert.equal(await headingsAfter(['ArrowLeft', 'ArrowRight', 'ArrowDown']), 'right');
  });

  await startTogether(phone, 'snake-pair');
  await phone.withTimeStopped(async () => {
    await phone.press('w');
    assert.equal(await headingsAfter(['w', 'ArrowDown', 's', 'ArrowUp']), 'down,up');
  });
});

test("a swipe that starts on the pilot's speeds takes over", async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'snake');
  await fromMenu(phone, 'pilot');
  const { x, y } = await phone.locate('.rates label:nth-child(3)');
  await phone.drag({ x, y }, { x, y: y - 30 }, { x, y: y - 60 });
  await phone.waitFor(`${action('pilot')}[aria-pressed=false]`);
});
