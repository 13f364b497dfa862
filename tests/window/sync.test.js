// Two real apps, paired through their windows over loopback.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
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
import {
  gamesOf,
  importInto,
  pair,
  request,
  showCode,
  simulated,
  startSync,
  synced,
} from '../support/syncing.js';
import { until } from '../support/wait.js';
import { launchFor } from '../support/window.js';

const backupOf = (app) => request(app, 'backup', { type: 'export' });
const devicesOf = ({ profile }) => JSON.parse(readFileSync(profile.devices, 'utf8'));

test('two apps pair and converge, a game carries on at the desk, and a removed device is refused', async (t) => {
  const [desk, phone] = [await launchFor(t), await launchFor(t)];
  await winACatGame(desk);
  await winACatGame(phone);
  await openGame(phone, 'cat');
  await placeWalls(phone, [[0, 0]]);
  const begun = await grid(phone);
  await goHome(phone);

  const code = await showCode(desk, phone);
  assert.deepEqual(await audit(desk), []);
  await answer(phone, code.slice(0, -1));
  await waitForText(phone, '.form-error', /not a pairing code/);
  await answer(phone, ` ${code.toLowerCase()} `);
  await Promise.all([desk, phone].map(synced));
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
  // The home screen is drawn again as the sync ends, which would drop a real tap in that moment.
  await until('the game', async () => {
    await phone.evaluate(() => document.querySelector('[data-game=cat]')?.click());
    return phone.count('[role=gridcell]');
  });
  assert.equal((await cellsIn(phone, 'wall')).length, 2);
  await goHome(phone);

  await openPanel(desk, 'sync');
  await desk.click(action('remove'));
  await desk.click(action('confirm'));
  await desk.waitForNo('[data-device=paired]');
  await desk.click(action('connect'));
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
      await importInto(app, simulated(150, 2 * round + side));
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
