import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assemble } from '../../scripts/web/site.js';
import { launchFor } from '../support/browser.js';
import {
  action,
  cellsIn,
  EMPTY_BOARD,
  notice,
  openGame,
  openPanel,
  POCKET,
  placeWalls,
  result,
  startCustom,
  waitForState,
  waitForText,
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
  const documents = { 'table-cat': '{"format":3,"shape":"unknown"}' };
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

test('a document whose data is null is whole', async (t) => {
  const documents = { 'level-draft': '{"name":"level-draft","format":1,"data":null}' };
  const app = await launchWith(t, documents);
  assert.equal(await app.count('.notice'), 0);
  assert.deepEqual(await app.stored(), documents);
});

test('erasing progress deletes rejected documents, and the next launch has no warning', async (t) => {
  const app = await launchWith(t, { 'table-cat': '{"format":1,"da' });
  await app.waitFor(notice('damaged'));
  await app.click(action('dismiss'));
  await openPanel(app, 'sync');
  await app.click(action('erase'));
  await app.waitFor(`${action('confirm')}:enabled`);
  await app.click(action('confirm'));
  await waitForText(app, '.backup-note', /erased/);
  await app.reload();
  assert.equal(await app.count('.notice'), 0);
  assert.doesNotMatch(Object.keys(await app.stored()).join(), /rejected/);
});

test('a database that is there but cannot be read is not taken for blocked storage', async (t) => {
  const app = await launchFor(t);
  await app.evaluate(async () => {
    const request = indexedDB.open('ninelives', 2);
    request.onupgradeneeded = () => request.result.deleteObjectStore('documents');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  });
  await app.reload();
  assert.match(await app.text(notice('unreadable')), /Your saves cannot be read/);
  assert.equal(await app.count('.notice'), 1);
});

/** Runs in the worker. A browser fails like this when it has lost the file behind a large value. */
function failToReadKept() {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    if (key === 'kept') throw new DOMException('Data lost due to missing file', 'NotReadableError');
    return get.call(this, key);
  };
}

test('with one unreadable document, the rest loads and nothing is written', async (t) => {
  const site = assemble();
  const worker = [...site.keys()].find((path) => path.endsWith('engine/worker.js'));
  site.set(worker, Buffer.from(`(${failToReadKept})();${site.get(worker)}`));
  const app = await launchFor(t, { site });
  const documents = { kept: '{"format":1,"data":{}}', settings: '{"format":1,"data":{"theme":"dark"}}' };
  await app.stored(documents);
  await app.reload();
  assert.match(await app.text(notice('unreadable')), /\(unfinished games\)/);
  await app.waitFor('html[data-theme=dark]');
  await playCat(app, POCKET);
  await result(app);
  assert.deepEqual(await app.stored(), documents);
});

test('leaving asks first only while something cannot be saved', async (t) => {
  const app = await launchFor(t);
  await app.installed();
  const wouldAsk = () => app.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  const { origin } = new URL(app.server.url);
  assert.equal(await wouldAsk(), false);
  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openGame(app, 'cat');
  await until('the guard', wouldAsk);
  const asked = app.page.waitForEvent('dialog');
  await app.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await app.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await until('the guard to go', async () => !(await wouldAsk()));
  await stopSaveTimer(app);
  await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
  assert.equal(await wouldAsk(), false);
});

test("a notice names what each document holds, and never quotes the system's English", async (t) => {
  const app = await launchFor(t, { locale: 'zh-CN' });
  const damaged = ['kept', 'removed-0000', 'history-0000'].map((name) => [name, '{']);
  await app.stored(Object.fromEntries(damaged));
  await app.reload();
  await app.waitFor(notice('damaged'));
  const text = await app.text('#notices');
  for (const subject of ['未完成的对局', '应用的内部记录', '历史对局'])
    assert.ok(text.includes(subject), text);

  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  const blocked = await launchFor(t, { preferences, locale: 'zh-CN' });
  assert.doesNotMatch(await blocked.text(notice('unavailable')), /[a-z]/i);
});
