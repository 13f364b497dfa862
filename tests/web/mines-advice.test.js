// What Minesweeper's advice says, against what the screen shows.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  dig,
  digFirst,
  fromMenu,
  openGame,
  openPanel,
  result,
  startCustom,
  waitForState,
  waitForText,
} from '../support/players.js';
import { siteWithSources } from '../support/sources.js';
import { until } from '../support/wait.js';

/** For `evaluate`. Plays with stray digs and flags, and returns all that hints and reviews said. */
async function collectAdvice(games) {
  const { default: load, Core, solve } = await import(new URL('source/engine/core.js', document.baseURI));
  const { explain, review } = await import(new URL('source/games/mines/explain.js', document.baseURI));
  await load();
  await (await import(new URL('source/kit/language.js', document.baseURI))).setLanguage('en', '');
  const { SyncHost } = await import(new URL('source/engine/sync-host.js', document.baseURI));
  const core = new Core([], [], [], undefined, 1n, new SyncHost(null));
  function send(command) {
    const { Ok, Task } = JSON.parse(
      core.answer(0, JSON.stringify({ type: 'table', game: 'mines', command })),
    );
    return Task ? JSON.parse(core.finish(0, solve(Task))).Ok : Ok;
  }
  const ask = (question) => send({ type: 'ask', question });
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  const said = [];
  for (let game = 0; game < games; game++) {
    const mines = 5 + below(4);
    const options = { rows: 5, cols: 6, mines, opening: true, winByFlags: false };
    let scene = send({ type: 'new', options, seed: game });
    while (!scene.ending) {
      const { deduction } = ask('hint');
      const { cells } = scene.view;
      if (deduction) said.push({ cells, mines, ...explain(deduction, cells) });
      const stray = [below(5), below(6)];
      const action = [{ flag: stray }, { flag: stray }, { flag: stray }, { dig: stray }][below(10)] ?? 'auto';
      scene = send({ type: 'play', action }) ?? scene;
    }
    const end = ask('review');
    if (end.cause) said.push({ cells: end.cells, mines, ...review(end) });
    if (end.cause?.missed) said.push({ cells: end.cells, mines, ...explain(end.cause.missed, end.cells) });
  }
  return said;
}

/** Checks each sentence as a player would, and returns the patterns that they matched. */
function checkWords({ cells, mines: total, text, marks }) {
  const { circled = [], boxed = [], striped = [], found = [], doubted = [], safe = [], mines = [] } = marks;
  const symbol = ([row, col]) => cells[row][col];
  const has = (list, at) => list.some((other) => String(other) === String(at));
  const all = cells.flatMap((line, row) => [...line].map((_, col) => [row, col]));
  const touches = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
  const shut = (number) => all.filter((at) => touches(at, number) && '.F'.includes(symbol(at)));
  const flags = all.filter((at) => symbol(at) === 'F');
  const wrong = flags.filter((at) => has(safe, at));
  const saysDoubt = text.includes('Ignore the unproved');
  const saysWrong = text.includes('The ticked flag');
  // Every flag counts as a mine unless the words say otherwise, and so does a mine that is drawn.
  const isMine = (at) =>
    has(found, at) ||
    has(marks.mines?.filter((mine) => symbol(mine) === 'F') ?? [], at) ||
    (symbol(at) === 'F' && !(saysDoubt && has(doubted, at)) && !(saysWrong && has(wrong, at)));
  const need = (number) => Number(symbol(number)) - shut(number).filter(isMine).length;
  const outside = (number) => shut(number).filter((at) => !isMine(at) && !has(striped, at));
  const same = (a, b) => a.length === b.length && a.every((at) => has(b, at));
  const [[a], [b]] = [circled, boxed];
  const left = total - all.filter(isMine).length;
  const claims = [
    [
      /The ticked flags? (is|are) wrong/,
      (verb) => wrong.length > 0 && (verb === 'is') === (wrong.length === 1),
    ],
    [/Ignore the unproved flags? marked/, () => doubted.length > 0 && doubted.every((at) => has(flags, at))],
    [/circled cell touches no mine/, () => symbol(a) === '0' && same(shut(a), safe)],
    [/circled (\d) already has its/, (n) => symbol(a) === n && need(a) === 0 && same(outside(a), safe)],
    [
      /circled (\d) touches only/,
      (n) => symbol(a) === n && `${shut(a).length}` === n && same(outside(a), mines),
    ],
    [
      /circled (\d) must have (\d) mines? in the stripes. That completes the boxed (\d)/,
      (n, count, m) =>
        symbol(a) + symbol(b) === n + m &&
        [need(a) - outside(a).length, need(b)].every((mines) => mines === Number(count)) &&
        !striped.some(isMine) &&
        same(outside(b), safe),
    ],
    [
      /circled (\d) allows only (\d) mines? in the stripes, so the boxed (\d)/,
      (n, count, m) =>
        symbol(a) + symbol(b) === n + m &&
        [need(a), need(b) - mines.length].every((mines) => mines === Number(count)) &&
        !striped.some(isMine) &&
        same(outside(b), mines),
    ],
    [
      /Suppose the (tick|“!”) were .* the boxed (\d) cannot add up/,
      (mark, n) => {
        const [mined, clear] = [
          [...marks.forcedMines, ...safe],
          [...marks.forcedSafe, ...mines],
        ];
        const short = need(b) - shut(b).filter((at) => has(mined, at)).length;
        const room = outside(b).filter((at) => !has(mined, at) && !has(clear, at)).length;
        return (
          symbol(b) === n && (mark === 'tick' ? safe : mines).length === 1 && (short < 0 || short > room)
        );
      },
    ],
    [
      /However you fit mines/,
      () =>
        circled.every((number) =>
          shut(number)
            .filter(isMine)
            .every((at) => has(found, at)),
        ),
    ],
    [/Every mine is found/, () => left === 0],
    [
      /Only (\d+) mines? (?:is|are) left/,
      (n) => [left, total - flags.length].every((mines) => mines === Number(n)),
    ],
    [
      /With (\d+) proved, (\d+) mines? remain/,
      (proved, n) => found.length === Number(proved) && left === Number(n),
    ],
    [/You dug the crossed cell/, () => symbol(marks.wrong[0]) === '.'],
    [/You trusted the flag with the cross/, () => symbol(marks.wrong[0]) === 'F'],
  ];
  const made = claims.filter(([pattern]) => pattern.test(text));
  const where = JSON.stringify({ text, cells, marks });
  assert.ok(made.length > 0 && saysWrong === wrong.length > 0, where);
  for (const [pattern, holds] of made)
    assert.ok(holds(...pattern.exec(text).slice(1)), `${pattern}: ${where}`);
  return { made: made.map(([pattern]) => pattern.source), known: claims.map(([pattern]) => pattern.source) };
}

test('every sentence of a hint or a review is true of the screen, whatever the flags', async (t) => {
  const app = await launchFor(t, { site: siteWithSources() });
  const checks = (await app.evaluate(collectAdvice, 250)).map(checkWords);
  const made = new Set(checks.flatMap(({ made }) => made));
  assert.deepEqual(
    checks[0].known.filter((claim) => !made.has(claim)),
    [],
    'these were never said',
  );
});

async function minefield(t, rows) {
  const app = await launchFor(t, { width: 360, height: 640, hasTouch: false, reducedMotion: 'reduce' });
  await openPanel(app, 'code');
  await app.pickFile(action('load'), Buffer.from(rows.join('\n')));
  await waitForText(app, action('setup'), /Fixed board/);
  return app;
}

async function flag(app, at) {
  await app.page.click(cell(at), { button: 'right' });
  await waitForState(app, at, 'flag');
}

test('a hint follows the moves that carry it out, and goes when they are made', async (t) => {
  const app = await minefield(t, ['.*...', '**...', '....*']);
  await dig(app, [0, 0]);
  await app.press('h');
  await app.waitFor('.coach[data-kind=look]');
  await app.press('h');
  await waitForText(app, '.coach', /Mines: row 1 column 2; row 2 column 1; row 2 column 2/);
  await flag(app, [0, 1]);
  await waitForText(app, '.coach', /Mines: row 2 column 1; row 2 column 2/);
  await flag(app, [1, 0]);
  await flag(app, [1, 1]);
  await app.waitForNo('.coach');
});

test('the review keeps the cell that was dug in view, and the odds look back', async (t) => {
  const rows = Array.from({ length: 40 }, () => '.'.repeat(30));
  rows[20] = `${'.'.repeat(14)}*${'.'.repeat(15)}`;
  for (const row of [0, 39]) rows[row] = `*${'.'.repeat(28)}*`;
  const app = await minefield(t, rows);
  await dig(app, [20, 15]);
  await dig(app, [20, 14]);
  await result(app);
  await app.click(action('review'));
  await waitForText(app, '.coach', /You dug the crossed cell.*13%.*Cross: row 21 column 15/);
  await app.locate(cell([20, 14]));
  await app.click(action('hush'));
  await fromMenu(app, 'odds');
  await app.waitFor(`${cell([20, 14])}[data-label="Covered, 13% chance of a mine"]`);
  await app.click(action('hush'));
  await waitForState(app, [20, 14], 'mine');
});

test('the odds know that the first dig is safe', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'mines');
  await app.click(action('odds'));
  await waitForText(app, '.coach', /first dig is safe/);
  await app.waitFor(`${cell([0, 0])}[data-label="Covered, 0% chance of a mine"]`);
});

test('the odds of a loss on a large field zoom in, and after Undo a turn of the phone keeps the view', async (t) => {
  const phone = await launchFor(t, { width: 360, height: 640 });
  await openGame(phone, 'mines');
  await startCustom(phone, { rows: 50, cols: 50, mines: 400 });
  const isMine = await digFirst(phone, () => phone.savedRound('mines'), [25, 25]);
  const side = () => phone.evaluate(() => document.querySelector('[role=gridcell]').clientWidth);
  await phone.click(action('zoom'));
  await until('the whole field', async () => (await side()) < 15);
  const near = ([row, col]) => Math.abs(row - 25) < 8 && Math.abs(col - 25) < 8;
  await phone.click(cell((await cellsIn(phone, 'covered')).filter(near).find(isMine)));
  await result(phone);
  await fromMenu(phone, 'odds');
  await until('cells that can be read', async () => (await side()) >= 28);

  await phone.press('Control+z');
  await phone.waitForNo('.result');
  await phone.press('z');
  await phone.press(...Array(40).fill('ArrowDown'));
  await phone.waitFor('[role=gridcell][data-row="49"]');
  await phone.resize(844, 390);
  const rows = () =>
    phone.evaluate(() => [...document.querySelectorAll('[role=row]')].map((it) => Number(it.ariaRowIndex)));
  await until('the new layout', () =>
    phone.evaluate(() => document.querySelector('.board canvas').clientWidth > 400),
  );
  assert.ok(Math.min(...(await rows())) > 33);
});
