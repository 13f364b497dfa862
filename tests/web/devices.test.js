// What phones and laptops do to a page: drop its canvases, dim the screen, scroll by trackpad, set a region.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor, ownClock } from '../support/browser.js';
import {
  action,
  cell,
  choose,
  closePanel,
  fromMenu,
  goHome,
  openGame,
  openWay,
  startCustom,
  startPreset,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';

/** For `prepare`. Lists the canvases outside the page too, and counts animation frames. */
const watchCanvases = (context) =>
  context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.pens = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind) {
      const pen = getContext.call(this, kind);
      window.pens.add(pen);
      return pen;
    };
    const request = requestAnimationFrame;
    const cancel = cancelAnimationFrame;
    window.waiting = new Set();
    window.requestAnimationFrame = (draw) => {
      const id = request((now) => window.waiting.delete(id) && draw(now));
      window.waiting.add(id);
      return id;
    };
    window.cancelAnimationFrame = (id) => window.waiting.delete(id) && cancel(id);
  });

/** A checksum of each canvas in the page, once no frame is waiting. */
function picturesAtRest() {
  const sum = ({ canvas }) =>
    [...canvas.toDataURL()].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) | 0, 0);
  return (
    window.waiting.size === 0 &&
    [...window.pens]
      .filter(({ canvas }) => canvas.isConnected)
      .map(sum)
      .join()
  );
}

function losePictures(news) {
  for (const pen of window.pens) pen.reset();
  if (news === 'visibilitychange') document.dispatchEvent(new Event(news));
  else document.querySelector('canvas').dispatchEvent(new Event(news));
}

test('every picture comes back after the system has dropped it, and then no frame is asked for', async (t) => {
  const phone = await launchFor(t, { reducedMotion: 'reduce', prepare: watchCanvases });
  async function assertRestored(ready) {
    await phone.locate(ready);
    for (const news of ['contextrestored', 'visibilitychange']) {
      const before = await until('the page to rest', () => phone.evaluate(picturesAtRest));
      await phone.evaluate(losePictures, news);
      await until(`${ready} after ${news}`, async () => (await phone.evaluate(picturesAtRest)) === before);
    }
  }
  await openGame(phone, 'mines');
  await startPreset(phone, 'expert');
  await assertRestored(action('zoom'));
  await goHome(phone);
  await openGame(phone, 'snake');
  await openWay(phone, 'setup');
  await assertRestored('.pictures');
  await closePanel(phone);
  await goHome(phone);
  await winACatGame(phone);
  await assertRestored('.card');
  await phone.click(action('last-result'));
  await phone.click(action('challenge'));
  await phone.waitFor('.poster');
  await assertRestored(action('close'));
  await closePanel(phone);
  await phone.click(action('new'));
  await phone.waitForNo('.result');
  await phone.click(action('levels'));
  await choose(phone, { page: 'own' });
  const level = { grid: 'hex', cat: 'shortest', board: ['.....', '.##..', '.#C#.', '..#..', '.....'] };
  await phone.pickFile(action('import'), Buffer.from(JSON.stringify({ levels: [level] })));
  await assertRestored(action('play-level'));
  assert.deepEqual(phone.errors, []);
});

test('the screen stays on while something is in use, and sleeps after five idle minutes', async (t) => {
  const prepare = async (context) => {
    await ownClock(context);
    await context.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
        window.locks.push(lock);
        return lock;
      };
    });
  };
  const phone = await launchFor(t, { prepare });
  const held = () => phone.evaluate(() => window.locks.filter(({ released }) => !released).length);
  const expectLocks = (count) => until(`${count} locks`, async () => (await held()) === count);
  await openGame(phone, 'snake');
  await startCustom(phone, { speed: 'relaxed' });
  await phone.skipTime(4 * 60_000);
  assert.equal(await held(), 1);
  await phone.skipTime(60_000);
  await expectLocks(0);
  await fromMenu(phone, 'pilot');
  await phone.skipTime(6 * 60_000);
  assert.equal(await held(), 1);

  await phone.evaluate(() =>
    window.locks
      .at(-1)
      .release()
      .then(() => document.dispatchEvent(new Event('visibilitychange'))),
  );
  await expectLocks(1);
  await goHome(phone);
  await expectLocks(0);
  await winACatGame(phone);
  for (const path of [['sync'], ['daily-puzzle'], ['progress', 'history', 'watch']]) {
    for (const step of path) await phone.click(action(step));
    await expectLocks(1);
    await phone.locate(path.length > 1 ? action('play-on') : action('close'));
    await closePanel(phone);
    await expectLocks(0);
  }
});

test('two fingers on a trackpad pan a large board, and its pinch zooms', async (t) => {
  const laptop = await launchFor(t, { width: 700, height: 400, hasTouch: false });
  await openGame(laptop, 'mines');
  await startPreset(laptop, 'expert');
  await laptop.locate(cell([8, 15]));
  const box = () =>
    laptop.evaluate((css) => document.querySelector(css).getBoundingClientRect().toJSON(), cell([8, 15]));
  async function after(...events) {
    const before = await box();
    await laptop.evaluate((events) => {
      for (const { type, ...fields } of events) {
        const event = Object.assign(
          new Event(type, { bubbles: true }),
          { clientX: 200, clientY: 200, deltaMode: 0, deltaX: 0 },
          fields,
        );
        document.querySelector('.board').dispatchEvent(event);
      }
    }, events);
    const now = await until('the view to move', async () => (await box()).y !== before.y && box());
    return { down: now.y - before.y, growth: Math.sign(now.width - before.width) };
  }
  assert.deepEqual(await after({ type: 'wheel', deltaY: 2 }, { type: 'wheel', deltaY: 18 }), {
    down: -20,
    growth: 0,
  });
  assert.equal((await after({ type: 'wheel', deltaY: -20, ctrlKey: true })).growth, 1);
  assert.equal(
    (await after({ type: 'gesturestart', scale: 1 }, { type: 'gesturechange', scale: 0.8 })).growth,
    -1,
  );
});

test("the calendar starts its weeks, and writes its dates, as the player's region does", async (t) => {
  for (const [locale, weekdays, date, blanks] of [
    ['en-US', 'SMTWTFS', /January 2/, 4],
    ['en-GB', 'MTWTFSS', /2 January/, 3],
  ]) {
    const phone = await launchFor(t, { locale, address: '#daily/2026-01-02' });
    assert.match(await phone.text('.days .lead h3'), date);
    assert.equal((await phone.text('.month')).slice(0, 7), weekdays);
    assert.equal(await phone.count('.month > span'), blanks);
    await phone.quit();
  }
});
