import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  digFirst,
  fromMenu,
  openGame,
  openPanel,
  result,
  startCustom,
  waitForState,
} from '../support/players.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

async function minefield(t, options) {
  const app = await launchFor(t);
  await openGame(app, 'mines');
  await startCustom(app, options);
  return app;
}

const dugInto = (app) => digFirst(app, () => app.profile.document('table-mines')?.round);
const HARD = { grade: 'hard', rows: 9, cols: 9, mines: 16 };

async function askWhy(app) {
  await app.press('h');
  await app.waitFor('.coach[data-kind=look]');
  const [prompt] = (await app.text('.coach p')).split('.');
  await app.press('h');
  await app.waitFor('.coach[data-kind=why]');
  const spoken = await app.text('.coach .unseen');
  const places = spoken
    .split(/Safe|Mines/)
    .at(-1)
    .matchAll(/row (\d+) column (\d+)/g);
  return {
    prompt,
    areSafe: !/Mines/.test(spoken),
    marked: [...places].map(([, row, col]) => [row - 1, col - 1]),
  };
}

async function carryOut(app, { marked }) {
  await app.press('h');
  for (const at of marked) await app.waitForNo(`${cell(at)}[data-state=covered]`);
}

test('hints alone clear a hard board, saying where and then why, and never guess', async (t) => {
  const app = await minefield(t, HARD);
  await openPanel(app, 'menu');
  await app.click(action('settings'));
  await app.click(action('controls'));
  await choose(app, { showsFigures: true });
  await closePanel(app);
  await dig(app, [4, 4]);
  assert.match(await app.text(action('setup')), /Hard/);
  const prompts = new Set();
  while (await app.count(`${action('hint')}:enabled`)) {
    const hint = await askWhy(app);
    prompts.add(hint.prompt);
    await carryOut(app, hint);
  }
  assert.deepEqual(await result(app), { outcome: 'won', assisted: true, best: false });
  assert.ok(prompts.size > 1, 'a hard board needs more than single numbers');
  await until('the figures', async () => /3BV\s\d+ · [\d.]+\/s · \d+%/.test(await app.text('.result')));
});

test('a loss on a no-guess board is a mistake, explained at the cell that was dug, and can be retried', async (t) => {
  const app = await minefield(t, HARD);
  const isMine = await dugInto(app);
  const mine = (await cellsIn(app, 'covered')).find(isMine);
  await dig(app, mine);
  await app.click(action('review'));
  const [, row, col] = /Cross: row (\d+) column (\d+)/.exec(await app.text('.coach .unseen'));
  assert.deepEqual([row - 1, col - 1], mine);
  assert.match(await app.text('.result .detail'), /mistake/);
  await app.click(action('go-on'));
  await waitForState(app, mine, 'covered');
});

test('the odds name safe cells, and a hint points out a wrong flag', async (t) => {
  const app = await minefield(t, { grade: 'easy', rows: 12, cols: 12, mines: 26 });
  const isMine = await dugInto(app);
  await app.click(action('odds'));
  const certainlySafe = '[data-label="Covered, 0% chance of a mine"]';
  await app.waitFor(certainlySafe);
  const { row, col } = await app.data(certainlySafe);
  const safe = [Number(row), Number(col)];
  assert.equal(isMine(safe), false);

  await app.click(action('odds'));
  let hint = await askWhy(app);
  while (!hint.areSafe) {
    await carryOut(app, hint);
    hint = await askWhy(app);
  }
  const [wrong] = hint.marked;
  await app.click(action('hush'));
  await app.rightClick(cell(wrong));
  await waitForState(app, wrong, 'flag');
  await app.press('h');
  await app.click(`.coach[data-kind=wrong-flag] ${action('go-on')}`);
  await waitForState(app, wrong, 'covered');
});

test('Enter follows a hint, and never sets off the mine that it points at', async (t) => {
  const app = await minefield(t, HARD);
  await dig(app, [4, 4]);
  let hint;
  do {
    await app.press('ArrowUp');
    hint = await askWhy(app);
    await app.press('Enter');
    await app.waitForNo(`${cell(hint.marked[0])}[data-state=covered]`);
    // Switching the odds on and off puts away the rest of the hint, even if it is yet to come.
    await app.press('o', 'o');
  } while (hint.areSafe);
  assert.equal((await app.data(cell(hint.marked[0]))).state, 'flag');
});

test('a board that cannot be dealt is refused with a choice, and the computer can play', async (t) => {
  const app = await minefield(t, { grade: 'hard', rows: 4, cols: 4, mines: 1 });
  await app.click(cell([1, 1]));
  await app.waitFor('.coach[data-kind=refused]');
  assert.equal((await cellsIn(app, 'covered')).length, 16);
  await app.click(action('remedy'));
  await app.waitForNo('.coach');
  await fromMenu(app, 'auto');
  assert.deepEqual(await result(app), { outcome: 'won', assisted: true, best: false });
});
