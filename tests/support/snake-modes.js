// Snake's modes and its pilot, played once by keyboard in the window and once by touch on the web.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  action,
  choose,
  fromMenu,
  openGame,
  openLevel,
  result,
  SMALL_GARDEN,
  snake,
  snakeWhen,
  startCustom,
  tourTheGarden,
} from './players.js';
import { sleep, until } from './wait.js';

/** `turn(page, heading)` steers, and `launchFor(test)` opens the app. */
export function testSnakeModes(launchFor, turn) {
  async function garden(t, options) {
    const page = await launchFor(t);
    await openGame(page, 'snake');
    if (options) await startCustom(page, options);
    return page;
  }

  test('the pilot fills an odd board at 100×, and the game is assisted', async (t) => {
    const page = await garden(t, { rows: 9, cols: 9 });
    await fromMenu(page, 'pilot');
    await until('its promise', async () => /will fill/.test(await page.text('.status')));
    await choose(page, { rate: '100' });
    assert.deepEqual(await result(page), { outcome: 'won', assisted: true, best: false });
    assert.equal(await page.text('[data-stat=length] b'), '81');
  });

  test('among twists the pilot promises nothing, and a turn takes over', async (t) => {
    const page = await garden(t);
    await openLevel(page, 13);
    await fromMenu(page, 'pilot');
    await until('its warning', async () => /promises nothing/.test(await page.text('.status')));
    await turn(page, 'up');
    await page.waitFor(`${action('pilot')}[aria-pressed=false]`);
  });

  test('a peaceful feast has several apples, and a crash waits for a turn', async (t) => {
    const page = await garden(t, { feast: true, peaceful: true, rows: 12, cols: 12 });
    assert.ok(Number((await page.data('.board')).apples) > 1);
    await turn(page, 'up');
    const stopped = await snakeWhen(page, 'to reach the wall', ({ head }) => head[0] === 0);
    await until('the bump', async () => /Bump/.test(await page.text('.status')));
    assert.deepEqual((await snake(page)).head, stopped.head);
    await turn(page, 'left');
    await snakeWhen(page, 'to go on', ({ head }) => head[1] === 0);
    assert.equal(await page.count('.result'), 0);
  });

  test('a ghost replays the best run on its seed, and the lead is shown', async (t) => {
    const page = await garden(t, { ...SMALL_GARDEN, ghost: true });
    const { apple } = await page.data('.board');
    assert.equal(await page.count('[data-stat=lead]'), 0);
    await tourTheGarden(page, turn, async () => Number(await page.text('[data-stat=score] b')) > 0);
    assert.equal((await result(page)).best, true);
    await page.click(action('again'));
    assert.equal(await page.text('[data-stat=lead] b'), '0');
    assert.equal((await page.data('.board')).apple, apple);
  });

  test('steering does nothing while paused, and no stale turn plays on', async (t) => {
    const page = await garden(t, { speed: 'relaxed', wrap: true });
    await turn(page, 'up');
    await snakeWhen(page, 'to move', ({ ticks }) => ticks > 0);
    await page.click(action('pause'));
    await sleep(200);
    const paused = await snake(page);
    await turn(page, 'left');
    await page.click(action('resume'));
    const { head } = await snakeWhen(page, 'to move on', ({ ticks }) => ticks > paused.ticks + 1);
    assert.equal(head[1], paused.head[1]);
  });
}
