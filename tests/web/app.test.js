// The web app as a whole: hosting, installing, updating, and an engine that fails.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { assemble, checkSize, readApp } from '../../scripts/web/site.js';
import { launchFor } from '../support/browser.js';
import {
  action,
  cell,
  choose,
  closePanel,
  digEverySafeCell,
  digFirst,
  EMPTY_BOARD,
  goHome,
  openGame,
  openPanel,
  POCKET,
  placeWalls,
  result,
  snake,
  startCustom,
  startPreset,
  waitForState,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

const pathOf = (site, ending) => [...site.keys()].find((path) => path.endsWith(ending));
const without = (site, ending) => new Map([...site].filter(([path]) => !path.endsWith(ending)));

/** A release in which two scripts say which one they belong to. */
function release(name) {
  const app = readApp();
  for (const path of ['main.js', 'install.js']) {
    app.set(path, Buffer.from(`${app.get(path)}\nwindow.loaded = [...(window.loaded ?? []), '${name}'];`));
  }
  return assemble(app);
}

/** Looks for a new release, and gives the state that its service worker comes to. */
async function checkForUpdate() {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}

test('with the server stopped, all three games are played by touch on a phone', async (t) => {
  const app = await launchFor(t, { pixelRatio: 2 });
  await app.installed();
  app.server.stop();
  await app.cdp.send('Network.clearBrowserCache');
  await app.close();
  await app.open('index.html?from=home-screen');

  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  await waitForState(app, [5, 5], 'cat');
  await placeWalls(app, POCKET);
  assert.deepEqual(await result(app), { outcome: 'won', assisted: false, best: true });
  await goHome(app);

  await openGame(app, 'mines');
  await startCustom(app, { rows: 6, cols: 6, mines: 10 });
  await digEverySafeCell(app, await digFirst(app, () => app.savedRound('mines'), [2, 2]));
  assert.equal((await result(app)).outcome, 'won');
  await goHome(app);

  await openGame(app, 'snake');
  await startPreset(app, 'classic');
  const from = await app.locate('.board[data-phase=ready]');
  await app.drag(from, { ...from, y: from.y - 40 }, { ...from, y: from.y - 80 });
  assert.equal((await result(app)).outcome, 'lost');
  assert.equal((await snake(app)).head[0], 0);

  const games = (await app.document('history-0000')).map(({ game }) => game);
  assert.deepEqual(games, ['cat', 'mines', 'snake']);
  assert.deepEqual(app.errors, []);
});

test('it can be installed, and runs no inline script', async (t) => {
  const app = await launchFor(t, { base: '/' });
  await app.installed();
  assert.deepEqual(await app.cdp.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });

  const widths = await app.evaluate(async () => {
    const { icons } = await (await fetch(document.querySelector('link[rel=manifest]').href)).json();
    const apple = document.querySelector('link[rel=apple-touch-icon]').href;
    const width = async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width;
    return Promise.all([...icons.map(({ src }) => src), apple].map(width));
  });
  assert.deepEqual(widths, [192, 512, 512, 180]);

  const inlineRan = await app.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  assert.equal(inlineRan, false);
});

test('an update arrives whole or not at all, and waits for the old release to close', async (t) => {
  const [old, next] = [release('old'), release('new')];
  const app = await launchFor(t, { site: old });
  const loaded = () => app.evaluate(() => window.loaded);
  await app.installed();
  await openGame(app, 'cat');
  const { id } = await until('a save', () => app.savedRound('cat'));

  app.server.site = new Map(next).set(pathOf(next, '/main.js'), old.get(pathOf(old, '/main.js')));
  assert.equal(await app.evaluate(checkForUpdate), 'redundant');
  app.server.site = next;
  assert.equal(await app.evaluate(checkForUpdate), 'installed');
  app.server.stop();
  await app.reload();
  assert.deepEqual(await loaded(), ['old', 'old']);
  // Its panels, which it has not loaded yet, are still in its cache.
  await openPanel(app, 'learn');

  await until('the new release', async () => {
    await app.close();
    await app.open();
    return (await loaded()).includes('new');
  });
  assert.deepEqual(await loaded(), ['new', 'new']);
  assert.equal(await app.evaluate(async () => (await caches.keys()).length), 1);
  assert.equal((await app.savedRound('cat')).id, id);
});

test('a release that came while the app was away is offered between games, and one tap takes it', async (t) => {
  const app = await launchFor(t, { site: release('old') });
  await app.installed();
  await openGame(app, 'cat');
  const { id } = await until('a save', () => app.savedRound('cat'));
  app.server.site = release('new');
  await app.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await until('the download', () => app.evaluate(isWaiting));
  assert.equal(await app.count('.offer'), 0);

  await goHome(app);
  await Promise.all([app.page.waitForEvent('load'), app.click(`[data-offer=update] ${action('accept')}`)]);
  await app.waitFor('.card');
  assert.deepEqual(await app.evaluate(() => window.loaded), ['new', 'new']);
  assert.equal(await app.count('.offer'), 0);
  assert.equal((await app.savedRound('cat')).id, id);
});

test('an engine that cannot load says so, and a retry starts it', async (t) => {
  const site = assemble();
  const app = await launchFor(t, { site: without(site, '.wasm') });
  assert.match(await app.text('main [role=alert]'), /engine stopped/);
  app.server.site = without(site, '/worker.js');
  await app.click(action('retry'));
  await until('the cause', async () => /could not be loaded/.test(await app.text('main [role=alert]')));
  app.server.site = site;
  await app.click(action('retry'));
  await app.waitFor('main[data-screen=home]');
});

test('a browser without WebAssembly is told so, in its language', async (t) => {
  const prepare = (context) => context.addInitScript(() => delete window.WebAssembly);
  const app = await launchFor(t, { prepare, locale: 'zh-CN' });
  assert.match(await app.text('main [role=alert]'), /关闭了 WebAssembly/);
});

test('a crash in the middle of a request is reported, and play goes on from the saves', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  await placeWalls(app, POCKET.slice(0, 1));
  await until('a save', async () => (await app.savedRound('cat'))?.cursor === 1);
  await app.page.workers()[0].evaluate(() => {
    Date.now = () => {
      throw new Error('no clock');
    };
  });
  await app.click(cell(POCKET[1]));
  await app.page.getByText(/engine stopped/).waitFor();
  await goHome(app);
  await openGame(app, 'cat');
  await waitForState(app, POCKET[0], 'wall');
  await placeWalls(app, [POCKET[1]]);
});

test('the build leaves out type declarations, and refuses to grow past its limit', () => {
  const site = assemble();
  assert.equal(pathOf(site, '.d.ts'), undefined);
  assert.ok(checkSize(site) > 0);
  assert.throws(() => checkSize(site.set('noise', randomBytes(2_000_000))), /the limit is 2000000/);
});

/** The names of the scripts and sheets that the page has fetched. No other can have run. */
const fetched = (app) =>
  app.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(' '),
  );

test('a language and a feature are fetched only when they are asked for', async (t) => {
  const [chinese, syncScript, syncSheet] = [/zh-Hans-\w+\.js/, /devices-\w+\.js/, /sync\/style\.css/];
  const app = await launchFor(t);
  await openGame(app, 'cat');
  await goHome(app);
  for (const file of [chinese, syncScript, syncSheet]) assert.doesNotMatch(await fetched(app), file);

  await openPanel(app, 'sync');
  for (const file of [syncScript, syncSheet]) assert.match(await fetched(app), file);
  await closePanel(app);
  await openPanel(app, 'settings');
  await choose(app, { language: 'zh' });
  await app.waitFor('html[lang=zh-Hans]');
  assert.match(await fetched(app), chinese);
});

test('the home screen and a first game take few scripts', async (t) => {
  const app = await launchFor(t);
  await openGame(app, 'cat');
  const scripts = (await fetched(app)).match(/[\w-]+\.js\b/g);
  assert.ok(scripts.length <= 14, String(scripts));
});

test('a panel is not drawn before its styles have come', async (t) => {
  const app = await launchFor(t, { site: without(assemble(), 'service-worker.js') });
  let held;
  await app.page.route('**/features/sharing/style.css', (route) => {
    held = route;
  });
  await app.click(action('code'));
  await until('the script', async () => held && /\bopen-\w+\.js/.test(await fetched(app)));
  await app.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  assert.equal(await app.count('dialog'), 0);
  await held.continue();
  await app.waitFor('dialog[open]');
});

test('a panel that a first visit could not load opens once the network is back', async (t) => {
  const app = await launchFor(t, { site: without(assemble(), 'service-worker.js') });
  await openPanel(app, 'settings');
  await closePanel(app);
  await app.context.setOffline(true);
  await app.click(action('learn'));
  await app.waitFor('.toast');
  await app.context.setOffline(false);
  await openPanel(app, 'learn');
});

test('a page with no service worker, whose release has left the host, starts the new one', async (t) => {
  const app = await launchFor(t, { site: without(release('old'), 'service-worker.js') });
  await openGame(app, 'cat');
  await goHome(app);
  app.server.site = release('new');
  await Promise.all([app.page.waitForEvent('load'), app.click(action('learn'))]);
  assert.deepEqual(await app.evaluate(() => window.loaded), ['new', 'new']);
  await openPanel(app, 'learn');
});

test('a language that cannot be loaded leaves the last one in use, and says so', async (t) => {
  const prepare = (context) => context.route('**/zh-Hans*', (route) => route.abort());
  const app = await launchFor(t, { prepare, site: without(assemble(), 'service-worker.js') });
  await openGame(app, 'cat');
  await app.click(action('menu'));
  await app.click(action('settings'));
  await choose(app, { language: 'zh' });
  await waitForText(app, '.toast', /could not be loaded/);
  await closePanel(app);
  await goHome(app);
  await app.reload();
  assert.equal(await app.text('[data-screen=home] h1'), 'Nine Lives');
});
