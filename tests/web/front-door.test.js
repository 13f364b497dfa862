// A newcomer's home screen, the four ways in, the question before help, results, and Open.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import {
  action,
  answer,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  digFirst,
  fromMenu,
  goHome,
  openGame,
  openPanel,
  placeWalls,
  result,
  snake,
  snakeWhen,
  startPreset,
  switchTo,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { levelPack } from '../support/samples.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640, reducedMotion: 'reduce' };
const shownActions = (page, within) =>
  page.evaluate(
    (css) =>
      [...document.querySelectorAll(`${css} button`)]
        .filter((it) => it.checkVisibility())
        .map((it) => it.dataset.action ?? it.dataset.game),
    within,
  );
// biome-ignore lint/performance/useDomNodeTextContent: only the text that shows counts
const words = (page) => page.evaluate(() => document.body.innerText);

test('a first visit has seven controls, and Today and the rest come with a finished game', async (t) => {
  const phone = await launchFor(t, PHONE);
  assert.deepEqual(await shownActions(phone, 'main'), [
    'code',
    'settings',
    'cat',
    'snake',
    'mines',
    'learn',
    'sync',
  ]);
  await winACatGame(phone);
  assert.deepEqual(await shownActions(phone, '.dock'), ['learn', 'together', 'progress', 'sync']);
  assert.equal(await phone.count('.today [data-action=play-today] canvas'), 3);
  assert.match(await phone.text('.today [data-accent=cat]'), /Hard/);
  assert.equal(await phone.text(`[data-accent=cat] ${action('next-level')}`), 'Level 1');
});

test('a daily from a link leaves the first level on the card, and a lost daily offers another try', async (t) => {
  const phone = await launchFor(t, { ...PHONE, address: '#daily/today' });
  await phone.click(`${action('play-daily')}[data-accent=cat]`);
  await waitForText(phone, action('setup'), /Daily/);
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await goHome(phone);
  await openGame(phone, 'cat');
  assert.equal(await phone.text(action('setup')), 'Level 1');
  await placeWalls(phone, [[2, 3]]);
  assert.match(await phone.text('.result[data-perfect] h2'), /Par/);
  await goHome(phone);

  const tile = `${action('play-today')}[data-accent=cat]`;
  await phone.click(tile);
  await waitForText(phone, action('setup'), /Daily/);
  while (await phone.count(`${action('hint')}:enabled`))
    await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await goHome(phone);
  assert.match(await phone.text(tile), /Try again/);
  await phone.click(tile);
  await waitForText(phone, '[data-stat=walls] b', /^0$/);
});

test('each game has the same four ways in, and a phone is told nothing meant for experts', async (t) => {
  const phone = await launchFor(t, PHONE);
  for (const game of ['cat', 'snake', 'mines']) {
    await openGame(phone, game);
    const read = [await words(phone)];
    await openPanel(phone, 'setup');
    assert.deepEqual(await shownActions(phone, '.siblings'), ['setup', 'journey', 'learn', 'together']);
    assert.deepEqual(
      await shownActions(phone, 'dialog .page'),
      game === 'snake' ? ['surprise', 'play'] : ['play'],
    );
    for (const way of ['journey', 'learn', 'together', 'setup']) {
      await switchTo(phone, way);
      read.push(await words(phone));
    }
    await closePanel(phone);
    await openPanel(phone, 'menu');
    assert.doesNotMatch(String(read), /record/i);
    assert.doesNotMatch(read + (await words(phone)), /seed|3BV|\bFair\b|mouse|click|WASD|Ctrl/i);
    await closePanel(phone);
    await goHome(phone);
  }
});

test('the first help asks once, even of a double tap, and then only marks the tools', async (t) => {
  const phone = await launchFor(t, { ...PHONE, agreesToHelp: false });
  await openGame(phone, 'mines');
  await dig(phone, [4, 4]);
  assert.equal(await phone.count('[data-marks-help]'), 0);
  await phone.evaluate(() => {
    for (const _ of [1, 2]) document.querySelector('[data-action=hint]').click();
  });
  assert.match(await phone.text('.coach[data-kind=stake]'), /no record/);
  assert.equal((await phone.data('.stake')).stake, 'record');
  await phone.click(action('take-help'));
  await phone.waitFor('.coach[data-kind=look]');
  await phone.waitFor('.stake[data-stake=assisted]');
  await until('a save', async () => (await phone.document('settings'))?.knowsHelpCosts);
  await phone.reload();
  await openGame(phone, 'cat');
  await phone.waitFor('[data-marks-help]');
  await phone.click(action('hint'));
  await phone.waitFor('.coach[data-kind=look]');
});

test('Undo after a loss asks first, and the menu marks the tools that help', async (t) => {
  const phone = await launchFor(t, { ...PHONE, address: '#daily/today', agreesToHelp: false });
  await phone.click(`${action('play-daily')}[data-accent=cat]`);
  await waitForText(phone, action('setup'), /Daily/);
  while (await phone.count(`${action('hint')}:enabled`))
    await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await fromMenu(phone, 'undo');
  await phone.waitFor('.coach[data-kind=stake]');
  assert.equal((await phone.data('.result')).assisted, 'false');
  await phone.click(action('menu'));
  await phone.waitFor(`dialog[data-marks-help] ${action('undo')}[aria-description]`);
});

test('a first Snake starts at a tap, eats at once, survives its bump and is won in five apples', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'snake');
  await phone.click('.board');
  await waitForText(phone, '.status', /Bump/);
  assert.match(await phone.text('[data-stat=apples] b'), /^[1-4] \/ 5$/);
  await fromMenu(phone, 'pilot');
  await choose(phone, { rate: '10' });
  assert.equal((await result(phone)).outcome, 'won');
  await phone.click(action('again'));
  await waitForText(phone, action('setup'), /Garden/);
});

test('the pad hides and stays hidden, no tool lies under Down, and a crash at zero is not for sharing', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'snake');
  await startPreset(phone, 'large-fast');
  const down = await phone.locate('[data-heading=down]');
  const below = (x, y) => document.elementFromPoint(x, y).closest('button')?.dataset.action ?? null;
  assert.equal(await phone.evaluate(below, down.x, 620), null);
  await phone.click(action('pad'));
  await until('a save', async () => (await phone.document('settings'))?.hidesPad);
  await phone.reload();
  await openGame(phone, 'snake');
  assert.deepEqual(await shownActions(phone, '.pad'), []);
  const { apple } = await phone.data('.board');
  await phone.press(Number(apple.split(',')[0]) < (await snake(phone)).head[0] ? 'ArrowDown' : 'ArrowUp');
  await snakeWhen(phone, 'to crash', ({ phase }) => phase === 'over');
  await result(phone);
  assert.deepEqual(await shownActions(phone, '.result'), ['review-game', 'again']);
});

test('the tall minefield needs no panning, and a number dims once it is settled', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'mines');
  await startPreset(phone, 'tall');
  await phone.locate(cell([13, 11]));
  assert.equal(await phone.count('.overview:not([hidden])'), 0);
  await bring(phone, 'paste', '*...\n....\n....\n....\n..**\n..*.');
  await waitForText(phone, action('setup'), /Fixed/);
  await dig(phone, [0, 3]);
  const ink = (css) => {
    const [canvas, box] = [document.querySelector('.board canvas'), document.querySelector(css)];
    const { data } = canvas
      .getContext('2d')
      .getImageData(box.offsetLeft + 9, box.offsetTop + 9, box.offsetWidth - 18, box.offsetHeight - 18);
    return 255 - Math.min(...data.filter((_, index) => index % 4 === 0));
  };
  const darkness = () => phone.evaluate(ink, cell([1, 1]));
  const before = await until('the number', async () => (await darkness()) > 200 && darkness());
  await phone.click(cell([0, 0]), 700);
  await until('the number to dim', async () => (await darkness()) < before / 2);
});

test('a desktop can make cells smaller, in Settings', async (t) => {
  const desk = await launchFor(t, { width: 1280, height: 800, hasTouch: false });
  await openGame(desk, 'mines');
  await digFirst(desk, () => desk.savedRound('mines'));
  await fromMenu(desk, 'settings');
  await desk.click(action('controls'));
  await choose(desk, { cellSize: '24' });
  await until('smaller cells', () =>
    desk.evaluate(() => document.querySelector('[role=gridcell]').offsetWidth === 24),
  );
});

test('Open takes a pack, a replay and a backup, by paste, picker or drop', async (t) => {
  const phone = await launchFor(t, PHONE);
  const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
  await openPanel(phone, 'code');
  await answer(phone, 'hello there');
  await waitForText(phone, '.form-error', /no Nine Lives code/);
  await answer(phone, '[12:01] Ann: try 9LVS1AAAA');
  await waitForText(phone, '.form-error', /code/);
  assert.doesNotMatch(await phone.text('.form-error'), /JSON/);
  await answer(phone, levelPack(2));
  await waitForText(phone, '.own-levels-note', /Added 2 levels/);
  await closePanel(phone);
  await openPanel(phone, 'code');
  await phone.pickFile(action('load'), fixture('replays/won.avf'));
  await phone.waitFor('.replay [role=gridcell]');
  await closePanel(phone);
  await bring(phone, 'drop', fixture('format-2/backup.json'));
  await phone.locate(action('confirm'));
  assert.equal(await phone.savedGames(), 0, 'a backup is asked about first');
  await phone.click(action('confirm'));
  await waitForText(phone, '.toast', /Added \d+ games/);
  await phone.waitFor('.today');
});

test('a shortcut opens its game', async (t) => {
  const { shortcuts } = JSON.parse(
    readFileSync(new URL('../../src-tauri/crates/web/root/manifest.json', import.meta.url)),
  );
  const phone = await launchFor(t, { ...PHONE, address: shortcuts.at(-1).url.slice(2) });
  await phone.waitFor('[data-accent=mines] [data-screen=play]');
});
