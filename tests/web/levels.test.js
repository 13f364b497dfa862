// The level map and the editor, by touch at phone size.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { holdRequests, launchFor } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  followCatHints,
  goHome,
  openGame,
  openWay,
  placeWalls,
  result,
  snake,
  snakeWhen,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

async function ownLevels(phone) {
  await phone.click(action('levels'));
  await phone.waitFor('.sheet.paged');
  await choose(phone, { page: 'own' });
}

test('a level earns one star with hints and three at par, and leads to the next', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await phone.click(action('levels'));
  await phone.waitFor('.level');
  assert.equal(await phone.count('.chapter .level'), 81);
  await phone.click('[data-level="3"]');
  await phone.waitForNo('dialog[open]');
  const walls = await followCatHints(phone);
  await phone.waitFor('.result [data-stars="1"]');

  await phone.click(action('restart'));
  await phone.waitForNo('.result');
  await placeWalls(phone, walls);
  await phone.waitFor('.result [data-stars="3"]');
  await phone.click(action('again'));
  await until('the next level', async () => (await phone.text(action('setup'))) === 'Level 4');
  await phone.click(action('levels'));
  await phone.waitFor('[data-level="3"] [data-stars="3"]');
});

test('a level is painted, judged, tried, kept, exported and imported again', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await ownLevels(phone);
  await phone.click(action('create'));
  await choose(phone, { cat: 'perfect', size: '5' });
  await phone.waitFor('.judgement[data-kind=unwinnable]');
  const stroke = [];
  for (const at of [
    [2, 1],
    [1, 1],
    [1, 2],
    [2, 3],
    [3, 2],
  ])
    stroke.push(await phone.locate(cell(at)));
  await phone.drag(...stroke);
  await until('the verdict', async () => (await phone.text('.judgement')) === 'Winnable, par 1');
  await phone.page.fill('input[name=name]', '<b>小猫</b>');

  await phone.click(action('try'));
  await phone.waitForNo('dialog[open]');
  assert.equal((await cellsIn(phone, 'wall')).length, 5);
  await placeWalls(phone, [[3, 1]]);
  assert.equal((await result(phone)).outcome, 'won');

  await phone.reload();
  await openGame(phone, 'cat');
  await ownLevels(phone);
  await phone.click(action('draft'));
  await until('the draft', async () => (await phone.text('.judgement')) === 'Winnable, par 1');
  await phone.click(action('keep'));
  assert.equal(await phone.text('.own-level strong'), '<b>小猫</b>');
  assert.equal(await phone.count(action('draft')), 0);
  const download = phone.page.waitForEvent('download');
  await phone.click(action('export'));
  const pack = readFileSync(await (await download).path(), 'utf8');
  await phone.click(action('remove'));
  await phone.waitForNo('.own-level');

  await phone.pickFile(action('import'), Buffer.from(`\uFEFF${pack}`, 'utf16le'));
  assert.equal(await phone.text('.own-level strong'), '<b>小猫</b>');
  const bad = {
    levels: [
      ...JSON.parse(pack).levels,
      { name: 'Twins', grid: 'hex', cat: 'ray', board: ['....', '.CC.', '....'] },
    ],
  };
  await phone.pickFile(action('import'), Buffer.from(JSON.stringify(bad)));
  assert.match(await phone.text('.own-levels-note .form-error'), /Level 2, “Twins”: .*one cat/);
  assert.equal(await phone.count('.own-level'), 1);

  await phone.click(action('edit'));
  await phone.page.fill('input[name=name]', 'Renamed');
  await phone.click(action('keep'));
  await until('the edit', async () => (await phone.text('.own-level strong')) === 'Renamed');
  assert.equal(await phone.count('.own-level'), 1);
});

test('a draft survives a smaller size, a quick return and New level, until it is discarded', async (t) => {
  const phone = await launchFor(t);
  const closeEditor = async () => {
    await phone.click(`.editor ${action('close')}`);
    await phone.waitForNo('.editor');
  };
  const drawnWalls = () => phone.count('.editor [data-state=wall]');
  await openGame(phone, 'cat');
  await ownLevels(phone);
  await phone.click(action('create'));
  await phone.click(`.editor ${cell([0, 0])}`);
  await choose(phone, { size: '5' });
  await until('the wall to be cut off', async () => (await drawnWalls()) === 0);
  await choose(phone, { size: '7' });
  await until('the wall to be back', async () => (await drawnWalls()) === 1);
  await closeEditor();

  await phone.click(action('create'));
  await phone.click(action('cancel'));
  await phone.click(action('draft'));
  await phone.waitFor('.editor [data-state=wall]');
  // As if the engine were busy with a verdict.
  await phone.evaluate(holdRequests);
  await phone.click(`.editor ${cell([0, 1])}`);
  await closeEditor();
  await phone.click(action('draft'));
  await until('the latest draft', async () => (await drawnWalls()) === 2);
  await phone.evaluate(() => window.letThrough());
  await closeEditor();

  await phone.click(action('create'));
  await phone.click(action('confirm'));
  await phone.waitFor('.editor [data-state=cat]');
  assert.equal(await drawnWalls(), 0);
  await closeEditor();
  assert.equal(await phone.count(action('draft')), 0);
  await until('the stored draft to go', async () =>
    (await phone.stored())['level-draft'].includes('"data":null'),
  );
});

test("a long name stays inside the draft's button", async (t) => {
  const phone = await launchFor(t, { width: 360, height: 640 });
  const level = {
    name: 'W'.repeat(60),
    grid: 'hex',
    cat: 'ray',
    board: ['.....', '.....', '..C..', '.....', '.....'],
  };
  await phone.stored({
    'level-draft': JSON.stringify({ format: 1, data: { id: '00000000000000a1', level } }),
  });
  await phone.reload();
  await openGame(phone, 'cat');
  await ownLevels(phone);
  assert.match(await phone.text(action('draft')), /W{60}/);
  const overflow = (selector) => {
    const { scrollWidth, clientWidth } = document.querySelector(selector);
    return scrollWidth - clientWidth;
  };
  assert.equal(await phone.evaluate(overflow, action('draft')), 0);
});

test('a quick stroke paints every cell on its way, and the draft holds what a smaller size hides', async (t) => {
  const phone = await launchFor(t);
  const drawnWalls = () => phone.count('.editor [data-state=wall]');
  await openGame(phone, 'cat');
  await ownLevels(phone);
  await phone.click(action('create'));
  await phone.drag(await phone.locate(cell([0, 0])), await phone.locate(cell([0, 6])));
  await until('a row of walls', async () => (await drawnWalls()) === 7);
  await choose(phone, { size: '5' });
  await phone.click(cell([1, 1]));
  await until('one wall', async () => (await drawnWalls()) === 1);
  await phone.click(`.editor ${action('close')}`);
  await phone.click(action('draft'));
  await choose(phone, { size: '7' });
  await until('every wall', async () => (await drawnWalls()) === 8);
});

test('the level or stage in play carries on when it is tapped on its map', async (t) => {
  const phone = await launchFor(t);
  const pick = async (stop) => {
    await openWay(phone, 'journey');
    await phone.click(stop);
    await phone.waitForNo('dialog[open]');
  };
  await openGame(phone, 'cat');
  await pick('[data-level="30"]');
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await pick('[data-level="30"]');
  assert.match(await phone.text('[data-stat=walls] b'), /^1/);

  await goHome(phone);
  await openGame(phone, 'snake');
  await pick('[data-level="2"]');
  await phone.press('ArrowRight');
  await snakeWhen(phone, 'to move', ({ ticks }) => ticks > 0);
  await phone.press(' ');
  await pick('[data-level="2"]');
  const { phase, ticks } = await snake(phone);
  assert.deepEqual([phase, ticks > 0], ['paused', true]);
});

test('an open level can be kept, but not tried, while its par is still being sought', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await ownLevels(phone);
  await phone.click(action('create'));
  await choose(phone, { cat: 'routes', size: '13' });
  await phone.evaluate(() => {
    const verdict = document.querySelector('.judgement');
    const enabled = () =>
      document.querySelectorAll('.editor :is([data-action=try], [data-action=keep]):enabled');
    window.stages = [];
    const note = () =>
      window.stages.push([verdict.textContent, ...[...enabled()].map((it) => it.dataset.action)]);
    new MutationObserver(note).observe(verdict, { childList: true });
  });
  for (const row of [2, 10]) for (const col of [3, 9]) await phone.click(`.editor ${cell([row, col])}`);
  await waitForText(phone, '.judgement', /par 7/);
  assert.deepEqual(await phone.evaluate(() => window.stages.slice(-2)), [
    ['Winnable. Working out par…', 'keep'],
    ['Winnable, par 7', 'try', 'keep'],
  ]);
});
