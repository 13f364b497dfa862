// Each way to play together, to its end, by touch at phone size.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  answer,
  cellsIn,
  choose,
  closePanel,
  digEverySafeCell,
  digFirst,
  EMPTY_BOARD,
  fromMenu,
  goHome,
  grid,
  openGame,
  openPanel,
  openWay,
  result,
  snakeWhen,
  starred,
  startCustom,
  waitForState,
  waitForText,
} from '../support/players.js';
import { phase, playPairRound, runOnHints, startTogether, tapCell, wins } from '../support/together.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640 };

async function playing(t, game, way, fields, options) {
  const app = await launchFor(t, { ...PHONE, ...options });
  await openGame(app, game);
  if (way) await startTogether(app, way, fields);
  return app;
}

/** Swipes with several fingers at once. Each is given as its start and how far down it goes. */
async function swipe(app, ...fingers) {
  await app.touch(
    'start',
    fingers.map(([x, y]) => ({ x, y })),
  );
  await app.touch(
    'move',
    fingers.map(([x, y, down]) => ({ x, y: y + down })),
  );
  await app.touch('end');
}

async function carryOn(app, score) {
  await openWay(app, 'together');
  await waitForText(app, action('carry-on'), new RegExp(`^Carry on at ${score.replace(',', '–')}$`));
  await app.click(action('carry-on'));
  await app.waitForNo('dialog[open]');
  assert.equal(await wins(app), score);
}

test('the cat escapes the perfect builder on hints, and the score is in steps', async (t) => {
  const app = await playing(t, 'cat', 'cat', { against: 'perfect' });
  const before = await grid(app);
  await tapCell(app, (await cellsIn(app, 'free'))[0]);
  assert.deepEqual(await grid(app), before);
  await runOnHints(app, tapCell);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: true, best: false });
  await waitForText(app, '.prize b', /^\d+ steps$/);
});

test('a cat that is walled in sees why, and a tap on a star retries', async (t) => {
  const app = await playing(t, 'cat', 'cat', { against: 'perfect' });
  while (await app.count(`${action('hint')}:enabled`)) {
    const fromMiddle = ([row, col]) => Math.hypot(row - 4, col - 4);
    const [step] = (await cellsIn(app, 'step')).sort((a, b) => fromMiddle(a) - fromMiddle(b));
    await tapCell(app, step);
    await waitForState(app, step, 'cat');
  }
  assert.equal((await result(app)).outcome, 'lost');
  await app.click(action('review'));
  await waitForText(app, '.coach[data-kind=review]', /led into the trap/);
  const [step] = await starred(app);
  await tapCell(app, step);
  await waitForState(app, step, 'cat');
  await app.waitForNo('.result');
  await runOnHints(app, tapCell);
  assert.equal((await result(app)).outcome, 'won');
});

test('two people swap sides, and their score outlasts a restart of the app', async (t) => {
  const app = await playing(t, 'cat', 'cat-pair');
  await waitForText(app, '.status', /Player 1: build/);
  await playPairRound(app, tapCell);
  assert.equal((await result(app)).outcome, 'winner');
  const score = await wins(app);
  assert.match(score, /^(0,1|1,0)$/);
  assert.equal(await app.count(`.result ${action('challenge')}`), 0);
  await app.click(action('again'));
  await waitForText(app, '.status', /Player 2: build/);
  await goHome(app);
  await until('the round to be saved', async () => (await app.savedRound('cat'))?.cursor === 0);
  await app.reload();
  await openPanel(app, 'history');
  await choose(app, { only: 'together' });
  await waitForText(app, action('watch'), /Two players.*Player \d won/);
  await closePanel(app);
  await openGame(app, 'cat');
  assert.equal(await wins(app), score);
});

test('a match can be carried on after another has been started', async (t) => {
  const app = await playing(t, 'cat', 'cat-pair');
  await playPairRound(app, tapCell);
  await result(app);
  const score = await wins(app);
  await startTogether(app, 'cat-pair');
  assert.equal(await wins(app), '0,0');
  await startCustom(app, EMPTY_BOARD);
  await until('the larger board', async () => (await grid(app)).length === 121);
  await carryOn(app, score);
  assert.equal((await grid(app)).length, 81);
  await playPairRound(app, tapCell);
  assert.equal((await result(app)).outcome, 'winner');
});

test('a match of Snake that is carried on from its result is ready to play', async (t) => {
  const app = await playing(t, 'snake', 'rivals', { strength: 'hard', speed: 'fast' });
  await app.press('ArrowDown');
  await result(app);
  await carryOn(app, await wins(app));
  await phase(app, 'ready');
});

test('the list of keys has only those that work in the game on the table', async (t) => {
  const app = await playing(t, 'snake', null, {}, { width: 1280, height: 800, hasTouch: false });
  await waitForText(app, '.key-legend', /Pilot.*Journey/s);
  await startTogether(app, 'snake-pair');
  await waitForText(app, '.key-legend', /Player 2.*Player 1/s);
  assert.doesNotMatch(await app.text('.key-legend'), /Pilot/);
});

test('two fingers steer two snakes in the same tick, until one has three rounds', async (t) => {
  const app = await playing(t, 'snake', 'snake-pair');
  for (const score of ['1,0', '2,0', '3,0']) {
    await phase(app, 'ready');
    await swipe(app, [100, 400, -40]);
    await phase(app, 'countdown');
    // Up is the open lawn for the first snake, and the near wall for the second.
    await swipe(app, [100, 400, -40], [260, 200, -40]);
    await phase(app, 'over');
    assert.equal((await app.data('.board')).headings, 'up,up');
    await waitForText(
      app,
      '.result h2',
      score === '3,0' ? /Player 1 wins the match/ : /Player 1 wins the round/,
    );
    assert.equal(await wins(app), score);
    await until('the round to be saved', async () => /^UU3\b/.test((await app.savedRound('snake'))?.moves));
    await app.click(action('again'));
  }
  await phase(app, 'ready');
  assert.equal(await wins(app), '0,0');
});

test('each of two gamepads steers its own snake', async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.pads = [0, 1].map(() => ({ buttons: [], axes: [0, 0] }));
      navigator.getGamepads = () => window.pads;
    });
  const app = await playing(t, 'snake', 'snake-pair', {}, { prepare });
  const tilt = (...downs) =>
    app.evaluate((downs) => downs.map((down, at) => Object.assign(pads[at], { axes: [0, down] })), downs);
  await tilt(-1, 0);
  await phase(app, 'countdown');
  await tilt(1, 1);
  await waitForText(app, '.result h2', /Player 2 wins/);
  assert.equal((await app.data('.board')).headings, 'down,down');
});

test('a round against three rivals on a map with portals ends with the player', async (t) => {
  const app = await playing(t, 'snake', 'rivals', {
    count: '3',
    strength: 'hard',
    board: 'gates',
    speed: 'fast',
  });
  assert.equal(await app.count(`${action('pilot')}:not([hidden])`), 0);
  await app.press('p');
  await swipe(app, [180, 200, 40]);
  await snakeWhen(app, 'to crash', ({ phase }) => phase === 'over');
  assert.equal((await result(app)).outcome, 'lost');
  assert.equal(await wins(app), '0,1');
  assert.equal((await app.data('.board')).headings.split(',').length, 4);
  assert.deepEqual(app.errors, []);
});

test('a challenge and its poster go through the share sheet, and the friend races its pace', async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files }) => {
        window.shared = {
          ...window.shared,
          ...(files ? { files: files.map(({ type, size }) => [type, size > 1000]) } : { text }),
        };
      };
    });
  const ann = await playing(t, 'mines', null, {}, { prepare });
  const isMine = await digFirst(ann, () => ann.savedRound('mines'));
  await digEverySafeCell(ann, isMine);
  await ann.click(action('challenge'));
  await ann.paste('[name=name]', '<i>安</i>');
  await ann.click(action('send'));
  const text = await until('the link', () => ann.evaluate(() => window.shared?.text));
  await ann.click(action('save-poster'));
  const files = await until('the picture', () => ann.evaluate(() => window.shared.files));
  assert.deepEqual(files, [['image/png', true]]);
  const link = text.match(/http\S+/)[0];
  assert.ok(link.length <= 2000);
  await ann.quit();

  const bo = await launchFor(t, { ...PHONE, address: new URL(link).hash });
  await waitForText(bo, '[data-lane=theirs] span', /^<i>安<\/i>$/);
  await bo.waitFor('.race:not([hidden])');
  await tapCell(bo, (await cellsIn(bo, 'covered')).find(isMine));
  await waitForText(bo, 'dialog[open] h2', /^<i>安<\/i> wins$/);
  await waitForText(bo, '[data-side=yours]', /\d+%cleared/);
  await bo.click(action('watch-theirs'));
  await bo.waitFor('dialog.replay [role=gridcell]');
  await closePanel(bo);
  await closePanel(bo);
  await goHome(bo);
  await openPanel(bo, 'code');
  await answer(bo, text.slice(0, -12));
  await waitForText(bo, '.form-error', /damaged|cut/);
  await answer(bo, text);
  await bo.waitFor('dialog[open] .sides');
  await closePanel(bo);
  await openPanel(bo, 'history');
  await bo.click(action('watch'));
  await bo.click(`dialog.replay ${action('challenge')}`);
  await waitForText(bo, 'dialog.challenge h2', /^<i>安<\/i> wins$/);
  assert.deepEqual(bo.errors, []);
});

async function copiedLink(app, opener, name) {
  await app.paste('[name=name]', name);
  await app.click(action(opener));
  const copied = () => app.evaluate(() => navigator.clipboard.readText());
  return until('a link', async () => (await copied()).includes('9LVS') && copied());
}

test('both ends of a challenge see one verdict and keep it, though the sender has played on', async (t) => {
  const ann = await playing(t, 'mines');
  const isMine = await digFirst(ann, () => ann.savedRound('mines'));
  const hitAMine = async (app) => tapCell(app, (await cellsIn(app, 'covered')).find(isMine));
  await hitAMine(ann);
  await result(ann);
  await fromMenu(ann, 'undo');
  await digEverySafeCell(ann, isMine);
  await ann.click(action('challenge'));
  const link = await copiedLink(ann, 'copy-link', 'Ann');
  await closePanel(ann);
  await ann.click(action('restart'));
  await ann.waitForNo('.result');
  await hitAMine(ann);
  await goHome(ann);
  await openPanel(ann, 'code');
  await answer(ann, link);
  await waitForText(ann, '.toast', /your own challenge/);
  await closePanel(ann);

  const bo = await launchFor(t, { ...PHONE, address: new URL(link).hash });
  await waitForText(bo, '.stake', /by Ann\. They had help/);
  await bo.locate('[role=gridcell]');
  await hitAMine(bo);
  await waitForText(bo, 'dialog[open] h2', /^Ann wins$/);
  await bo.evaluate(() => navigator.clipboard.writeText(''));
  const reply = await copiedLink(bo, 'answer', 'Bo');

  await openPanel(ann, 'code');
  await answer(ann, reply);
  await waitForText(ann, 'dialog.challenge h2', /^You beat Bo!$/);
  assert.equal(await ann.text('[data-side=yours] b'), await bo.text('[data-side=theirs] b'));
  for (const [app, verdict] of [
    [ann, /You beat Bo!/],
    [bo, /Ann wins/],
  ]) {
    await app.reload();
    await openPanel(app, 'history');
    await waitForText(app, '.sheet-body > .page', verdict);
  }
});
