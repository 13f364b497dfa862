// What a finger means, with real touch events at phone size, and what the wheel does.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor, pressFor } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  dig,
  digFirst,
  goHome,
  grid,
  openClassicCat,
  openGame,
  snake,
  snakeWhen,
  startCustom,
  waitForState,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';

const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

async function gesture(phone, ...frames) {
  await phone.touch('touchStart', frames[0]);
  for (const points of frames.slice(1)) await phone.touch('touchMove', points);
  await phone.touch('touchEnd', []);
}

/** Requests are answered in order, so once this flag shows, any earlier move has shown too. */
async function assertNothingDug(phone, probe) {
  await sleep(200);
  await pressFor(phone, await phone.locate(cell(probe)), 600);
  await waitForState(phone, probe, 'flag');
  assert.deepEqual(
    (await grid(phone)).filter(({ state }) => /\d/.test(state)),
    [],
  );
}

const boxOf = (phone, at) =>
  phone.evaluate((css) => document.querySelector(css).getBoundingClientRect().toJSON(), cell(at));

async function minefield(t, options, device) {
  const phone = await launchFor(t, device);
  await openGame(phone, 'mines');
  if (options) await startCustom(phone, options);
  return phone;
}

test('a hold flags even when its timer had no chance to fire, and a doubtful press never digs', async (t) => {
  const phone = await minefield(t);
  await pressFor(phone, await phone.locate(cell([2, 2])), 300);
  await phone.waitFor('.toast');
  await assertNothingDug(phone, [5, 5]);
  assert.deepEqual(await cellsIn(phone, 'flag'), [[5, 5]]);
});

test('a tap shows its cell first, acts on release, and is cancelled by sliding away', async (t) => {
  const phone = await launchFor(t);
  await openClassicCat(phone);
  const [first, second] = await cellsIn(phone, 'free');
  const point = await phone.locate(cell(first));
  const colour = () =>
    phone.evaluate(({ x, y }) => {
      const canvas = document.querySelector('.board canvas');
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = [x - left - 9, y - top].map((at) => at * devicePixelRatio);
      return canvas.getContext('2d').getImageData(across, down, 1, 1).data.join();
    }, point);
  const atRest = await colour();
  await phone.touch('touchStart', [point]);
  await until('the cell to light up', async () => (await colour()) !== atRest);
  await phone.touch('touchMove', [shifted(point, 0, 60)]);
  await phone.touch('touchEnd', []);

  await phone.click(cell(second));
  await waitForState(phone, second, 'wall');
  assert.equal(await phone.text('[data-stat=walls] b'), '1');
});

test('a thumb that rests on the board while the other taps builds no wall', async (t) => {
  const phone = await launchFor(t);
  await openClassicCat(phone);
  const [rested, tapped, last] = await cellsIn(phone, 'free');
  const thumb = { id: 0, ...(await phone.locate(cell(rested))) };
  const finger = { id: 1, ...(await phone.locate(cell(tapped))) };
  const began = Date.now() / 1000;
  for (const [type, touchPoints, seconds] of [
    ['touchStart', [thumb], 0],
    ['touchStart', [thumb, finger], 0.5],
    ['touchEnd', [finger], 0.6],
  ])
    await phone.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + seconds });
  await waitForState(phone, tapped, 'wall');
  await sleep(1000);
  await phone.touch('touchEnd', []);
  await sleep(500);
  await phone.click(cell(last));
  await waitForState(phone, last, 'wall');
  assert.equal(await phone.text('[data-stat=walls] b'), '2');
});

test("a pan, a pinch and the system's edge swipe are never moves", async (t) => {
  const phone = await minefield(t, { rows: 30, cols: 30, mines: 150 });
  const middle = await phone.locate(cell([15, 15]));
  const before = await boxOf(phone, [15, 15]);
  assert.ok(before.width >= 28, 'cells are large enough to hit');

  await gesture(phone, [middle], [shifted(middle, 30)], [shifted(middle, 70)]);
  await until('the pan', async () => Math.abs((await boxOf(phone, [15, 15])).x - before.x - 70) <= 1);

  const fingers = (gap) => [
    { ...shifted(middle, -gap), id: 0 },
    { ...shifted(middle, gap), id: 1 },
  ];
  await gesture(phone, fingers(40), fingers(52), fingers(64));
  await until('the zoom', async () => (await boxOf(phone, [15, 15])).width > before.width * 1.4);
  await gesture(phone, fingers(40));
  assert.equal(await phone.evaluate(() => visualViewport.scale), 1);

  await phone.touch('touchStart', [{ x: 6, y: middle.y }]);
  await phone.touch('touchCancel', []);
  await assertNothingDug(phone, [15, 14]);
});

test('a long press on a number does not chord, and a tap does', async (t) => {
  const phone = await minefield(t, { rows: 10, cols: 10, mines: 18 });
  const isMine = await digFirst(phone, () => phone.savedRound('mines'));
  const covered = await cellsIn(phone, 'covered');
  const around = ([row, col]) => covered.filter(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1);
  const number = (await grid(phone)).find(
    ({ at, state }) => /[1-8]/.test(state) && !around(at).every(isMine),
  ).at;
  const safe = around(number).find((at) => !isMine(at));
  const [lastMine, ...mines] = around(number).filter(isMine);
  for (const mine of [lastMine, ...mines]) await pressFor(phone, await phone.locate(cell(mine)), 600);

  await pressFor(phone, await phone.locate(cell(number)), 600);
  await pressFor(phone, await phone.locate(cell(lastMine)), 600);
  await waitForState(phone, lastMine, 'covered');
  assert.equal((await phone.data(cell(safe))).state, 'covered');

  await pressFor(phone, await phone.locate(cell(lastMine)), 600);
  await pressFor(phone, await phone.locate(cell(number)), 50);
  await phone.waitForNo(`${cell(safe)}[data-state=covered]`);
});

test('two fast first taps both count, on one layout', async (t) => {
  const phone = await minefield(t, { rows: 10, cols: 10, mines: 20 });
  const points = [await phone.locate(cell([0, 0])), await phone.locate(cell([9, 9]))];
  await Promise.all(points.map((point) => pressFor(phone, point, 20)));
  await waitForState(phone, [0, 0], '0');
  await phone.waitForNo(`${cell([9, 9])}[data-state=covered]`);
  const { moves } = await until('a save', async () => {
    const round = await phone.savedRound('mines');
    return round?.moves && round;
  });
  assert.equal(moves.split('=').length, 2);
});

test('Expert turns to fit a portrait screen, and a huge board has elements only in view', async (t) => {
  const phone = await minefield(t, { rows: 16, cols: 30, mines: 99 });
  await phone.locate(cell([8, 15]));
  const [here, nextColumn] = [await boxOf(phone, [8, 15]), await boxOf(phone, [8, 16])];
  assert.deepEqual([nextColumn.x, nextColumn.y], [here.x, here.y + here.height]);
  await dig(phone, [7, 16]);
  await waitForState(phone, [7, 16], '0');

  await startCustom(phone, { rows: 100, cols: 100, mines: 1500 });
  await phone.locate(cell([50, 50]));
  assert.ok((await grid(phone)).length < 300);
});

test('Flag mode and the view of a large minefield outlast a restart of the app, and no other board has them', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'mines');
  await startCustom(phone, { rows: 60, cols: 60, mines: 400 });
  await phone.click(cell([30, 30]));
  await phone.waitFor('[data-state="0"]');
  await phone.click(action('flag-mode'));
  await phone.drag({ x: 300, y: 450 }, { x: 200, y: 350 }, { x: 80, y: 250 });
  const corner = () => phone.data('[role=gridcell]').then(({ row, col }) => String([row, col]));
  const stored = async () => (await phone.document('table-mines')).bookmarks?.[0][1];
  await until('the bookmark', async () => (await stored())?.[0] === 1 && (await stored())[2] > 33);
  const left = await corner();
  await phone.reload();
  await openGame(phone, 'mines');
  await until('the same view', async () => (await corner()) === left);
  assert.equal(await phone.count(`${action('flag-mode')}[aria-pressed=true]`), 1);
  const [, , , row] = await stored();
  await phone.press(...Array(25).fill('ArrowUp'));
  await until("the keyboard's view", async () => (await stored())[3] < row - 5);
  await phone.click(action('new'));
  await phone.waitFor(`${action('dig-mode')}[aria-pressed=true]`);
});

test('one stroke steers the snake twice, and a swipe from the edge does not steer', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'snake');
  await startCustom(phone, { rows: 20, cols: 20, speed: 'relaxed' });
  await gesture(phone, [{ x: 4, y: 300 }], [{ x: 60, y: 300 }], [{ x: 120, y: 300 }]);
  assert.equal((await snake(phone)).phase, 'ready');

  const from = { x: 200, y: 300 };
  await gesture(phone, [from], [shifted(from, 0, -40)], [shifted(from, -40, -40)]);
  const { head } = await snakeWhen(phone, 'to turn twice', ({ head }) => head[1] < 10);
  assert.ok(head[0] < 10);
});

for (const ratio of [1, 2, 3]) {
  test(`at 320 px and pixel ratio ${ratio}, boards are sharp, controls fit and the page stays put`, async (t) => {
    const phone = await launchFor(t, { width: 320, height: 568, pixelRatio: ratio });
    for (const game of ['cat', 'mines', 'snake']) {
      await openGame(phone, game);
      const middle = await phone.locate('.board');
      await gesture(phone, [middle], [shifted(middle, 0, 60)], [shifted(middle, 0, 200)]);
      await pressFor(phone, middle, 40);
      await pressFor(phone, middle, 40);
      const page = await phone.evaluate(() => {
        const canvas = document.querySelector('.board canvas');
        const misfits = [...document.querySelectorAll('main button')].filter((button) => {
          const { left, right, bottom, width, height } = button.getBoundingClientRect();
          return (
            width > 0 &&
            (left < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 43.5)
          );
        });
        return {
          density: canvas.width / canvas.clientWidth,
          misfits: misfits.map((button) => button.dataset.action),
          moved: [visualViewport.scale, scrollX, scrollY, String(getSelection())],
          touchAction: getComputedStyle(canvas.parentElement).touchAction,
        };
      });
      assert.deepEqual(
        page,
        { density: ratio, misfits: [], moved: [1, 0, 0, ''], touchAction: 'none' },
        game,
      );
      await phone.click(action('home'));
    }
  });
}

test('the tap after a quick swipe is not lost', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  const menu = await phone.locate(action('menu'));
  await phone.drag(...[60, 120, 200, 300].map((x) => ({ x, y: 300 })));
  await phone.clickAt(menu);
  await phone.waitFor('dialog[open]');
});

test('the wheel zooms each minefield that is opened', async (t) => {
  const app = await launchFor(t, { hasTouch: false });
  const side = () => app.evaluate((css) => document.querySelector(css).clientWidth, cell([4, 4]));
  for (let visit = 0; visit < 2; visit++) {
    await openGame(app, 'mines');
    const { x, y } = await app.locate(cell([4, 4]));
    const before = await side();
    await app.page.mouse.move(x, y);
    await app.page.mouse.wheel(0, -100);
    await until('larger cells', async () => (await side()) > before);
    await goHome(app);
  }
});
