// Pairs and syncs through the screens. What asks the engine itself works only in the real window.

import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { action, answer, openPanel } from './players.js';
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

/** Has the desk show a code, and the phone ask for one. */
export async function showCode(desk, phone) {
  await openSync(desk);
  await desk.click(action('invite'));
  await openSync(phone);
  await phone.click(action('join'));
  return desk.text('.pairing-code');
}

export async function pair(desk, phone) {
  await answer(phone, await showCode(desk, phone));
  await Promise.all([desk, phone].map(synced));
}

/** One tap on each. */
export async function startSync(...apps) {
  for (const app of apps) {
    await openSync(app);
    await app.click(action('sync-now'));
  }
}
