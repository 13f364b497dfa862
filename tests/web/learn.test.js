// Lessons, puzzles and reviews, by touch and by keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor, openEngine, ownClock } from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  digFirst,
  fromMenu,
  grid,
  openGame,
  openPanel,
  placeWalls,
  result,
  startPreset,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { answerPuzzle, missPuzzle, passExample, provedCells } from '../support/puzzles.js';
import { until } from '../support/wait.js';

const phoneFor = (t, options) =>
  launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce', ...options });

async function learn(phone, game, what) {
  await openPanel(phone, 'learn');
  await choose(phone, { page: game });
  await phone.click(`.page[data-accent=${game}] ${action(what)}`);
  await phone.waitFor('.puzzle [role=gridcell]');
}

test('the first lesson is passed with three boards in a row, leads to the second, and is kept', async (t) => {
  const phone = await phoneFor(t);
  await learn(phone, 'mines', 'next-drill');
  assert.match(await phone.text('.lesson-text'), /^A 1 that touches just one covered cell/);
  await phone.click(action('lesson-more'));
  assert.match(await phone.text('dialog .prose'), /A number counts the mines/);
  await closePanel(phone);
  await passExample(phone);
  for (let count = 0; count < 3; count++) {
    await waitForText(phone, '.puzzle[data-stage=unaided] .puzzle-score', new RegExp(`^${count} of 3`));
    for (const mine of (await provedCells(phone)).mines) await phone.click(cell(mine));
    await phone.waitFor('.puzzle[data-solved=true]');
    await phone.click(action('next'));
  }
  await waitForText(phone, '.puzzle h2', /Bigger numbers/);
  await phone.reload();
  await openPanel(phone, 'learn');
  await choose(phone, { page: 'mines' });
  await phone.waitFor(`${action('lesson-number')}[data-passed=true]`);
  assert.deepEqual(phone.errors, []);
});

test('a missed puzzle shows where to look, costs rating, and comes back the next day', async (t) => {
  const phone = await phoneFor(t, { prepare: (context) => context.clock.setFixedTime('2026-03-10T12:00') });
  await learn(phone, 'mines', 'theme-1-2-1');
  await missPuzzle(phone);
  assert.match(
    await phone.text('.puzzle[data-stage=aided] .puzzle-words'),
    /1-2-1.*(do not make that move certain|prove that cell a mine).*to find.*Numbers: row/s,
  );
  assert.match(await phone.text('.puzzle-score'), /Rating 5\d\d \(-\d+\)/);
  await answerPuzzle(phone);
  await phone.click(action('why'));
  await waitForText(phone, '.puzzle-words', /circled/);

  await phone.context.clock.setFixedTime('2026-03-11T12:00');
  await phone.reload();
  assert.equal(await phone.text(action('learn')), 'Learn · 1');
  await learn(phone, 'mines', 'practice');
  await answerPuzzle(phone);
  await phone.click(action('next'));
  await waitForText(phone, action('practice'), /1 to come/);
});

test('a double tap on Hint shows where to look, and not the answer', async (t) => {
  const phone = await phoneFor(t, { prepare: ownClock });
  await learn(phone, 'cat', 'theme-exit');
  const hint = await phone.locate(action('hint'));
  await phone.withTimeStopped(async () => {
    await phone.clickAt(hint);
    await phone.waitFor('.puzzle[data-stage=aided]');
    await phone.clickAt(hint);
  });
  await phone.locate(action('show-answer'));
  assert.equal((await phone.data('.puzzle')).stage, 'aided');
});

test('a rush goes on by itself and ends at the third miss', async (t) => {
  const phone = await phoneFor(t);
  await learn(phone, 'mines', 'rush');
  assert.match(await phone.text('[role=timer]'), /^(3:00|2:\d\d)$/);
  await answerPuzzle(phone);
  for (const lives of [3, 2, 1]) {
    await waitForText(
      phone,
      '.puzzle[data-stage=unaided] .puzzle-score',
      new RegExp(`1 solved · ${lives} li`),
    );
    await missPuzzle(phone);
  }
  await waitForText(phone, '.puzzle-words', /The rush is over: 1 solved.*Safe: row/s);
  await closePanel(phone);
  await waitForText(phone, action('rush'), /Best: 1/);
});

test('the daily puzzle is solved by keys from what is announced, and its tile says how it went', async (t) => {
  // On this day it is the cat's.
  const prepare = (context) => context.clock.setFixedTime('2026-03-10T12:00');
  const desk = await launchFor(t, { width: 1280, height: 800, hasTouch: false, prepare });
  await winACatGame(desk);
  await desk.click(action('daily-puzzle'));
  await desk.waitFor('.puzzle[data-accent=cat] [role=gridcell]');
  await desk.press('h');
  await waitForText(desk, '.puzzle-words', /Rings: row/);
  await desk.press('h');
  await waitForText(desk, '.puzzle-words', /Stars: row/);
  const [, row, col] = (await desk.text('.puzzle-words')).match(/Stars: row (\d+) column (\d+)/);
  await desk.press('n');
  await desk.click(`${action('daily-puzzle')}[data-state=missed]`);
  await desk.waitFor('.puzzle[data-stage=unaided] [role=gridcell]');
  const steps = (count, key) => Array(count).fill(key);
  await desk.press(
    ...steps(10, 'ArrowUp'),
    'Home',
    ...steps(row - 1, 'ArrowDown'),
    ...steps(col - 1, 'ArrowRight'),
    'Enter',
  );
  await waitForText(desk, '.puzzle-words', /^Right!/);
});

test('a review opens before the mistake, which is a puzzle, and a hint leads to its lesson and back', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'mines');
  const isMine = await digFirst(phone, () => phone.savedRound('mines'));
  await phone.click(action('hint'));
  await phone.click(`.coach ${action('lesson')}`);
  await waitForText(phone, '.puzzle h2', /One number/);
  await closePanel(phone);
  await dig(phone, (await cellsIn(phone, 'covered')).find(isMine));
  await result(phone);
  await fromMenu(phone, 'review-game');
  await waitForText(phone, '.review p', /^Move 2: a (needless guess|blunder)/);
  assert.equal(await phone.count('.replay [data-state=mine]'), 0);
  await phone.click(action('step-back'));
  await waitForText(phone, '.review p', /^Move 1: proved safe/);
  await phone.click('.timeline-marks button');
  await phone.click(action('better-move'));
  await phone.waitFor('.puzzle [role=gridcell]');
  await phone.click(cell((await provedCells(phone)).safe[0]));
  await phone.waitFor('.puzzle[data-solved=true]');
  assert.deepEqual(phone.errors, []);
});

test('the review of the cat waits to be asked for where it would cost the record', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  await startPreset(phone, 'square');
  while (await phone.count(`${action('hint')}:enabled`))
    await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await result(phone);
  await fromMenu(phone, 'review-game');
  assert.match(await phone.text('.review p'), /counts as help/);
  await phone.click(`.review ${action('review-game')}`);
  await waitForText(phone, '.review p', /the wall that lost the win/);
  await phone.click(action('better-move'));
  await waitForText(phone, '.puzzle-words', /^(Dozy|Hasty|Sly) .*\. (The cat can|Left alone)/);
  await closePanel(phone);
  await closePanel(phone);
  await phone.click(action('restart'));
  await waitForText(phone, '.stake', /With help/);
});

test('the review of a game without a mistake says so at once', async (t) => {
  const phone = await phoneFor(t);
  await bring(phone, 'paste', '....\n....\n...*');
  await dig(phone, [0, 0]);
  await phone.click(`.result ${action('review-game')}`);
  await waitForText(phone, '.review p', /^No mistake found$/);
});

test("a puzzle's keys still work after a click on one of its buttons", async (t) => {
  const phone = await phoneFor(t);
  await openPanel(phone, 'learn');
  await phone.click(action('next-drill'));
  await passExample(phone);
  await phone.click(action('hint'));
  await phone.waitFor('.puzzle[data-stage=aided]');
  await phone.press('h');
  await phone.waitFor('.puzzle[data-stage=shown]');
});

test('after a wrong wall the cat runs from that wall to the edge, and the puzzle comes back', async (t) => {
  const phone = await phoneFor(t, { reducedMotion: 'no-preference' });
  await learn(phone, 'cat', 'next-drill');
  await passExample(phone);
  const [[start], free] = [await cellsIn(phone, 'cat'), await cellsIn(phone, 'free')];
  const distance = ([row, col]) => Math.hypot(row - start[0], col - start[1]);
  const wall = free.sort((a, b) => distance(b) - distance(a))[0];
  await phone.click(cell(wall));
  await waitForText(phone, '.puzzle-words', /from that wall the cat gets away\.$/);
  await phone.click(cell(wall));
  const route = async () => (await phone.data('.puzzle .board')).escape.split(' ');
  const edges = [0, (await grid(phone)).at(-1).at[0]].map(String);
  const isOut = async () =>
    (await route())
      .at(-1)
      .split(',')
      .some((it) => edges.includes(it));
  await until('the cat to reach the edge', isOut);
  assert.equal((await route())[0], String(start));
  assert.ok(!(await route()).includes(String(wall)));
  await phone.waitFor('.puzzle[data-stage=aided] .board[data-escape=""]');
  await waitForText(phone, '.puzzle-words', /among the rings/);
});

test("a cat puzzle's panel works after a minefield's puzzle has been begun over it", async (t) => {
  const phone = await phoneFor(t, { prepare: openEngine });
  await learn(phone, 'cat', 'next-drill');
  await passExample(phone);
  const command = { type: 'begin', game: 'mines', drill: { kind: 'rush' }, today: '2026-03-10' };
  await phone.evaluate((command) => window.askEngine({ type: 'learn', command }), command);
  await phone.click(action('hint'));
  await phone.waitFor('.puzzle[data-stage=aided] [data-state=cat]');
  assert.deepEqual(phone.errors, []);
});
