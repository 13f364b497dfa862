// Two real apps, paired through their windows over loopback.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { audit } from '../support/access.js';
import {
  action,
  answer,
  cellsIn,
  choose,
  closePanel,
  goHome,
  grid,
  openGame,
  openPanel,
  placeWalls,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { Relay } from '../support/relay.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

const CLI = fileURLToPath(new URL('../../target/debug/ninelives-cli', import.meta.url));

const request = (app, type, command) =>
  app.evaluate((request) => window.__TAURI__.core.invoke('request', { request }), { type, command });
const gamesOf = async (app) => (await request(app, 'progress', { type: 'history', skip: 0, take: 1 })).total;
const backupOf = (app) => request(app, 'backup', { type: 'export' });
const importBackup = (app, bytes) =>
  app.evaluate(
    async (text) => (await import('/engine/client.js')).openFile({ type: 'backup' }, new Blob([text])),
    bytes.toString(),
  );
const devicesOf = ({ profile }) => JSON.parse(readFileSync(profile.devices, 'utf8'));
const synced = (app) => app.waitFor('[data-activity=done]');

async function pair(desk, phone) {
  await openPanel(desk, 'sync');
  await desk.click(action('invite'));
  const code = await desk.text('.pairing-code');
  assert.deepEqual(await audit(desk), []);
  await openPanel(phone, 'sync');
  await phone.click(action('join'));
  await answer(phone, code.slice(0, -1));
  await waitForText(phone, '.form-error', /not a pairing code/);
  await answer(phone, ` ${code.toLowerCase()} `);
  await Promise.all([desk, phone].map(synced));
}

/** One tap on each. */
async function startSync(...apps) {
  for (const app of apps) {
    if (!(await app.count('dialog[open]'))) await openPanel(app, 'sync');
    await app.click(action('sync-now'));
  }
}

test('two apps pair and converge, a game carries on at the desk, and a removed device is refused', async (t) => {
  const [desk, phone] = [await launchFor(t), await launchFor(t)];
  await winACatGame(desk);
  await winACatGame(phone);
  await openGame(phone, 'cat');
  await placeWalls(phone, [[0, 0]]);
  const begun = await grid(phone);
  await goHome(phone);

  await pair(desk, phone);
  assert.match(await desk.text('.activity'), /Added 1 game and 1 unfinished game/);
  assert.deepEqual(await audit(desk), []);
  assert.deepEqual([await gamesOf(desk), await gamesOf(phone)], [2, 2]);
  assert.ok(!(await backupOf(desk)).includes(devicesOf(desk).privateKey));

  for (const app of [desk, phone]) {
    await choose(app, { automatic: true });
    await closePanel(app);
  }
  await openGame(desk, 'cat');
  assert.deepEqual(await grid(desk), begun);
  await placeWalls(desk, [[0, 1]]);
  await goHome(desk);
  const isLevel = async () => (await backupOf(phone)) === (await backupOf(desk));
  await until('the automatic sync', isLevel, 60_000);
  await openGame(phone, 'cat');
  assert.equal((await cellsIn(phone, 'wall')).length, 2);
  await goHome(phone);

  await openPanel(desk, 'sync');
  await desk.click(action('remove'));
  await desk.click(action('confirm'));
  await desk.waitForNo('[data-device=paired]');
  await desk.click(action('invite'));
  await startSync(phone);
  await phone.waitFor('[data-cause=notPaired]');
  await phone.waitFor(action('instead'));
});

test('a cut link or a killed app leaves both sides whole, and the next sync completes', async (t) => {
  let apps = [await launchFor(t), await launchFor(t)];
  await pair(...apps);

  for (const [round, victim] of [null, 0, 1].entries()) {
    const relay = new Relay(40_000);
    t.after(() => relay.close());
    for (const app of apps) await app.quit();
    for (const app of apps) {
      const devices = devicesOf(app);
      const [peer] = devices.paired;
      peer.address = await relay.to(devicesOf(apps.find((other) => other !== app)).port);
      writeFileSync(app.profile.devices, JSON.stringify(devices));
    }
    apps = [await launchFor(t, apps[0].profile), await launchFor(t, apps[1].profile)];
    for (const [side, app] of apps.entries()) {
      const bots = execFileSync(CLI, [
        'progress',
        'simulate',
        '--games',
        '150',
        '--seed',
        `${2 * round + side}`,
      ]);
      await importBackup(app, bots);
    }

    await startSync(...apps);
    await until('the transfer to be under way', () => relay.isHolding);
    if (victim !== null) await apps[victim].kill();
    relay.cut();
    if (victim !== null) {
      await apps[1 - victim].waitFor('[data-cause=interrupted]');
      apps[victim] = await launchFor(t, apps[victim].profile);
    }
    for (const app of apps) {
      assert.ok((await gamesOf(app)) >= 300 * round + 150);
      assert.equal(await app.count('.notice'), 0);
    }

    await startSync(...apps);
    for (const app of apps)
      await until('every game', async () => (await gamesOf(app)) === 300 * (round + 1), 60_000);
    assert.equal(await backupOf(apps[0]), await backupOf(apps[1]));
  }
});
