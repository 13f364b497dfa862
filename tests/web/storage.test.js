import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  EMPTY_BOARD,
  notice,
  openGame,
  POCKET,
  placeWalls,
  result,
  startCustom,
  waitForState,
} from '../support/players.js';
import { until } from '../support/wait.js';

const FIXTURES = new URL('../fixtures/format-1/', import.meta.url);

async function playCat(app, walls) {
  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  await waitForState(app, [5, 5], 'cat');
  await placeWalls(app, walls);
}

/** From here on, only a save that the engine makes at once can happen. */
function stopSaveTimer(app) {
  return app.page.workers()[0].evaluate(() => {
    self.setTimeout = () => 0;
  });
}

async function launchWith(t, documents) {
  const app = await launchFor(t);
  await app.stored(documents);
  await app.reload();
  return app;
}

test('a move is saved by itself, and is there after a reload', async (t) => {
  const app = await launchFor(t);
  await playCat(app, POCKET.slice(0, 2));
  await until('a save', async () => (await app.savedRound('cat'))?.cursor === 2);
  await app.reload();
  await openGame(app, 'cat');
  await waitForState(app, POCKET[1], 'wall');
});

test('leaving the page saves at once, and a result is stored before it is shown', async (t) => {
  const app = await launchFor(t);
  await stopSaveTimer(app);
  const leaveAfter = async (moves) => {
    await app.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide')));
    await until('a save', async () => (await app.savedRound('cat'))?.cursor === moves);
  };
  // A request also writes what is overdue, so the move that must wait has to be the only unsaved one.
  await playCat(app, POCKET.slice(0, 4));
  await leaveAfter(4);
  await placeWalls(app, [POCKET[4]]);
  assert.equal((await app.savedRound('cat')).cursor, 4);
  await leaveAfter(5);

  await app.reload();
  await openGame(app, 'cat');
  await app.evaluate(async () => {
    const database = await new Promise((resolve) => {
      indexedDB.open('ninelives').onsuccess = ({ target }) => resolve(target.result);
    });
    // Every write waits behind this transaction until the result has had time to show.
    window.holdStore = () => {
      const documents = database.transaction('documents', 'readwrite').objectStore('documents');
      const end = performance.now() + 1500;
      const spin = () => {
        window.shownEarly = Boolean(document.querySelector('.result[data-outcome]'));
        if (performance.now() < end) documents.count().onsuccess = spin;
      };
      spin();
    };
    addEventListener('pointerdown', window.holdStore, { capture: true, once: true });
  });
  await placeWalls(app, POCKET.slice(-1));
  assert.equal((await result(app)).outcome, 'won');
  assert.equal(await app.evaluate(() => window.shownEarly), false);
  assert.equal((await app.document('history-0000'))[0].outcome, 'won');
});

test('the documents of the desktop app open here', async (t) => {
  const files = readdirSync(FIXTURES).filter((file) => file.endsWith('.a.json'));
  const entry = (file) => [file.split('.')[0], readFileSync(new URL(file, FIXTURES), 'utf8')];
  const app = await launchWith(t, Object.fromEntries(files.map(entry)));
  const [wall] = (await app.savedRound('cat')).moves.split('>');
  await openGame(app, 'cat');
  await waitForState(app, wall.split(','), 'wall');
  assert.equal(await app.count('.notice'), 0);
});

test('a second tab is kept out until the first closes', async (t) => {
  const first = await launchFor(t);
  await playCat(first, POCKET.slice(0, 1));
  await until('a save', async () => (await first.savedRound('cat'))?.cursor === 1);
  const second = await first.newTab();
  assert.match(await second.text('main [role=alert]'), /already open in another window/);
  await first.close();
  await second.click(action('retry'));
  await openGame(second, 'cat');
  await waitForState(second, POCKET[0], 'wall');
});

test('with site data blocked, the player is told and can still play', async (t) => {
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  const app = await launchFor(t, { preferences });
  await app.waitFor(notice('unavailable'));
  await playCat(app, POCKET);
  assert.equal((await result(app)).outcome, 'won');
  assert.deepEqual(app.errors, []);
});

test('full storage is reported, and saving resumes when there is room', async (t) => {
  const app = await launchFor(t);
  await app.installed();
  const { origin } = new URL(app.server.url);
  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openGame(app, 'cat');
  assert.match(await app.text(notice('unsaved')), /Storage is full/);
  assert.equal(await app.savedRound('cat'), undefined);
  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await app.waitForNo(notice('unsaved'));
  assert.ok(await app.savedRound('cat'));
});

test('saves in a newer format are left untouched', async (t) => {
  const documents = { 'table-cat': '{"format":2,"shape":"unknown"}' };
  const app = await launchWith(t, documents);
  await app.waitFor(notice('newer'));
  await playCat(app, POCKET);
  await result(app);
  assert.deepEqual(await app.stored(), documents);
});

test('text that is no document is reported and set aside', async (t) => {
  const app = await launchWith(t, { 'table-cat': '{"format":1,"da' });
  await app.waitFor(notice('damaged'));
  const name = Object.keys(await app.stored()).find((key) => key.startsWith('rejected-table-cat-'));
  assert.equal(await app.document(name), '{"format":1,"da');
});

test('a damaged draft is named as such, and not as the levels', async (t) => {
  const app = await launchWith(t, { 'level-draft': '{"format":1,"data":{"level":{"grid":"hax"}}}' });
  assert.match(await app.text(notice('damaged')), /\(your level draft\)/);
});
