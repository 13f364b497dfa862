// Pairs and syncs through the screens. What asks the engine itself works only in the real window.

import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { launchFor } from './browser.js';
import { holdUp, pictureOfCode, withCamera } from './camera.js';
import { action, answer, openPanel, waitForText } from './players.js';
import { until } from './wait.js';
import { BINARY } from './window.js';

/** A backup of that many games. */
export const simulated = (games, seed) =>
  execFileSync(
    join(dirname(BINARY), 'ninelives-cli'),
    ['progress', 'simulate', '--games', `${games}`, '--seed', `${seed}`],
    {
      maxBuffer: 2 ** 28,
    },
  );

export const request = (app, type, command) =>
  app.evaluate((request) => window.__TAURI__.core.invoke('request', { request }), { type, command });

export const gamesOf = async (app) =>
  (await request(app, 'progress', { type: 'history', skip: 0, take: 1 })).total;

export const importInto = (app, bytes) =>
  app.evaluate(
    async (text) => (await import('/engine/client.js')).openFile({ type: 'backup' }, new Blob([text])),
    bytes.toString(),
  );

export const synced = (app) => until('a sync', () => app.count('[data-activity=done]'), 60_000);

async function openSync(app) {
  if (!(await app.count('dialog[open]'))) await openPanel(app, 'sync');
}

/** Resolves once the screen shows this device's code. */
export async function openConnect(app) {
  await openSync(app);
  await app.click(action('connect'));
  await app.waitFor('.own-code .qr');
}

/** Has the desk show a code, and the phone ask for one. */
export async function showCode(desk, phone) {
  for (const app of [desk, phone]) await openConnect(app);
  await phone.click(action('join'));
  return desk.text('.pairing-code');
}

/** What "Copy code" copies. */
export async function copiedCode(app) {
  await app.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await app.click(action('copy-code'));
  return until('a copy', () => app.evaluate(() => window.copied));
}

export async function enterCode(app, code) {
  await app.click(action('join'));
  await answer(app, code);
}

/** Resolves once Connect has closed on each, and the sync is done. */
export async function connected(...apps) {
  for (const app of apps) {
    await until('a pairing', async () => !(await app.count('dialog.connect')), 60_000);
    await synced(app);
  }
}

export async function pair(desk, phone) {
  await answer(phone, await showCode(desk, phone));
  await connected(desk, phone);
}

/** One tap on each. */
export async function startSync(...apps) {
  for (const app of apps) {
    await openSync(app);
    await app.click(action('sync-now'));
  }
}

/** With the Sync panel open. */
export async function importOnPhone(phone, backup) {
  await phone.pickFile(action('import'), backup);
  await waitForText(phone, '.backup-note', /Added/);
}

export const PHONE_WITH_CAMERA = { width: 360, height: 640, pixelRatio: 2, prepare: withCamera };

/** One on each machine of `lan`, which closes with the test. */
export async function twoPhones(t, lan) {
  const one = await launchFor(t, PHONE_WITH_CAMERA);
  const other = await launchFor(t, { ...PHONE_WITH_CAMERA, machine: lan.machine });
  t.after(() => lan.close());
  return { one, other };
}

/** Holds two phones face to face, until `isDone` resolves. */
export async function meet(one, other, isDone = connected) {
  for (const phone of [one, other]) {
    await holdUp(phone, null);
    await openConnect(phone);
  }
  const [first, second] = [await pictureOfCode(one), await pictureOfCode(other)];
  await Promise.all([holdUp(one, second), holdUp(other, first)]);
  await isDone(one, other);
}
