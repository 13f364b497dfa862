// Doing what the screen says must work, so these tests read a sentence and follow it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor, pressFor } from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  fromMenu,
  openGame,
  openPanel,
  placeWalls,
  waitForState,
  waitForText,
} from '../support/players.js';
import { passExample, provedCells } from '../support/puzzles.js';
import { startTogether } from '../support/together.js';

const PHONE = { width: 360, height: 640, reducedMotion: 'reduce' };
const MODES = ['dig', 'flag'];
const [DOUBT_MS, HOLD_MS] = [300, 600];

const press = async (app, at, ms) => pressFor(app, await app.locate(cell(at)), ms);

/** Does to a cell what the text says will `dig` or `flag` it. */
async function follow(app, text, act, at) {
  const found = text.match(
    new RegExp(`(Choose Dig, then )?([\\w-]+) (?:a cell|quickly|a little longer) to ${act}`),
  );
  assert.ok(found, `"${text}" does not say how to ${act}`);
  if (found[1]) await app.click(action('dig-mode'));
  const how = found[2].toLowerCase();
  if (how === 'hold') await press(app, at, HOLD_MS);
  else if (how === 'right-click') await app.mouse(await app.locate(cell(at)), '+right', '-right');
  else await app.click(cell(at));
}

async function followAndCheck(app, text, act, at) {
  await follow(app, text, act, at);
  await app.waitForNo(`${cell(at)}[data-state=covered]`);
  assert.match((await app.data(cell(at))).state, act === 'dig' ? /^\d$/ : /^flag$/, text);
}

for (const [name, hasTouch, holdDigs] of [
  ['a finger', true, true],
  ['a finger whose hold never digs', true, false],
  ['a mouse', false, true],
]) {
  test(`the tips, status, rules and toast of a minefield fit each mode, for ${name}`, async (t) => {
    const app = await launchFor(t, { ...PHONE, hasTouch });
    await openGame(app, 'mines');
    if (!holdDigs) {
      await fromMenu(app, 'settings');
      await app.click(action('controls'));
      await choose(app, { holdDigs });
      await closePanel(app);
    }
    const wordsIn = async (mode) => {
      await app.click(action(`${mode}-mode`));
      return app.text('.status');
    };
    await followAndCheck(app, await wordsIn('flag'), 'dig', [4, 4]);

    const flagAndLift = async (text, at) => {
      await followAndCheck(app, text, 'flag', at);
      await follow(app, text, 'flag', at);
      await waitForState(app, at, 'covered');
    };
    const [covered] = await cellsIn(app, 'covered');
    for (const mode of MODES) await flagAndLift(await wordsIn(mode), covered);
    await app.click(action('skip-tips'));

    await bring(app, 'paste', '........\n********\n........\n********');
    await waitForText(app, action('setup'), /Fixed/);
    const safe = [0, 1, 2, 3, 4, 5, 6].map((col) => [2, col]);
    await followAndCheck(app, await wordsIn('flag'), 'dig', safe.pop());
    for (const mode of MODES) {
      await flagAndLift(await wordsIn(mode), [0, 0]);
      await app.click(action('menu'));
      const rules = await app.text('dialog .prose');
      await closePanel(app);
      await flagAndLift(rules, [0, 0]);
      await followAndCheck(app, rules, 'dig', safe.pop());
    }
    for (const mode of hasTouch ? MODES : []) {
      await app.click(action(`${mode}-mode`));
      assert.equal(await app.count('.toast'), 0);
      await press(app, [0, 0], DOUBT_MS);
      if (mode === 'flag' && !holdDigs) return void (await waitForState(app, [0, 0], 'flag'));
      const toast = await app.text('.toast');
      await flagAndLift(toast, [0, 0]);
      await followAndCheck(app, toast, 'dig', safe.pop());
    }
  });
}

async function lesson(app, game, id) {
  await openPanel(app, 'learn');
  await choose(app, { page: game });
  await app.click(`.page[data-accent=${game}] ${action(`lesson-${id}`)}`);
  await passExample(app);
  await app.locate('.puzzle [role=gridcell]');
}

for (const mode of MODES) {
  test(`a lesson says how to flag and how to dig in ${mode} mode`, async (t) => {
    const phone = await launchFor(t, PHONE);
    for (const [id, act, kind, state] of [
      ['number', 'flag', 'mines', 'flag'],
      ['satisfied', 'dig', 'safe', 'safe'],
    ]) {
      await lesson(phone, 'mines', id);
      await phone.click(action(`${mode}-mode`));
      const [at] = (await provedCells(phone))[kind];
      await follow(phone, await phone.text('.puzzle-words'), act, at);
      await phone.waitFor(`.puzzle ${cell(at)}[data-state=${state}]`);
      await closePanel(phone);
      await closePanel(phone);
    }
  });
}

test('a doubtful press flags where a tap and a hold both would, and else says what each does', async (t) => {
  const phone = await launchFor(t, PHONE);
  await lesson(phone, 'mines', 'number');
  const [mine] = (await provedCells(phone)).mines;
  await press(phone, mine, DOUBT_MS);
  await waitForState(phone, mine, 'flag');
  await closePanel(phone);
  await closePanel(phone);

  await openGame(phone, 'mines');
  for (const step of ['setup', 'custom', 'position']) await phone.click(action(step));
  await phone.waitFor('.position [role=gridcell]');
  await press(phone, [0, 0], DOUBT_MS);
  const toast = await phone.text('.toast');
  await follow(phone, toast, 'draw', [0, 0]);
  await waitForState(phone, [0, 0], '1');
  await follow(phone, toast, 'flag', [0, 1]);
  await waitForState(phone, [0, 1], 'flag');
  await choose(phone, { brush: 'F' });
  await press(phone, [0, 2], DOUBT_MS);
  await waitForState(phone, [0, 2], 'flag');
});

test("whoever is the cat gets the runner's rules and keys, and the way back hides nobody's turn", async (t) => {
  const phone = await launchFor(t, PHONE);
  const assertMenu = async (pattern) => {
    // A phone lists its keys once one has been pressed.
    await phone.press('m');
    assert.match(await phone.text('dialog[open]'), pattern);
    await closePanel(phone);
  };
  const [RUNNER, BUILDER] = [/You are the cat.*EnterStep onto/s, /You build one wall.*EnterBuild a wall/s];
  await openGame(phone, 'cat');
  await startTogether(phone, 'cat');
  await assertMenu(RUNNER);
  await startTogether(phone, 'cat-pair');
  await assertMenu(BUILDER);
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await assertMenu(RUNNER);
  await phone.click(action('new'));
  await phone.locate(action('go-back'));
  assert.match(await phone.text('.words:not(.unseen) .status'), /Player \d: build/);
});

test('a level that has had help promises no stars before its first wall', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'cat');
  await phone.click(action('levels'));
  await phone.click('[data-level="30"]');
  await waitForText(phone, '.status', /Enclose the cat with \d+ walls? for three stars/);
  await phone.waitForNo('dialog[open]');
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await phone.click(action('undo'));
  await waitForText(phone, '.status', /Restart gives a fresh try/);
  await phone.click(action('restart'));
  await waitForText(phone, '.status', /for three stars/);
});

test("a cat lesson's answer gives no second reason", async (t) => {
  const phone = await launchFor(t, PHONE);
  await lesson(phone, 'cat', 'exit');
  await phone.click(action('hint'));
  await phone.click(action('show-answer'));
  await phone.waitFor('.puzzle[data-stage=shown]');
  assert.doesNotMatch(await phone.text('.puzzle-words'), /one step away/);
});

test('odds on a no-guess board are called a share of layouts', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'mines');
  await dig(phone, [4, 4]);
  await phone.click(action('odds'));
  await waitForText(phone, '.coach', /share of fitting layouts.*not its true chance/);
});
