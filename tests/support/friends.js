// Two friends who play live, each through their own screen.

import { action, cell, cellsIn, openGame, openWay } from './players.js';
import { until } from './wait.js';

const PATIENCE_MS = 60_000;

/** From the home screen. Resolves once the screen shows a code for a friend. */
export async function inviteFriend(app) {
  await openGame(app, 'cat');
  await openWay(app, 'together');
  await app.click(action('connect'));
  await app.waitFor('.own-code .qr');
}

export const hasContact = (app, contact) =>
  until(contact, () => app.count(`[data-contact=${contact}]`), PATIENCE_MS);

/** In the lobby. The second says yes to the first. */
export async function agreeOn(game, first, second) {
  await first.click(`${action(`wish-${game}`)}:enabled`);
  await second.click(`${action(`wish-${game}`)}[data-wanted]`);
  for (const app of [first, second]) await app.waitFor('main.live');
}

const mayMove = (app) => app.count('main.live[data-paused=false]');
export const untilMayMove = (app) => until('the go', () => mayMove(app), PATIENCE_MS);

/** Whoever's turn it is builds on the last free cell, or takes the cat's first step. */
export async function moveInCatGame(...apps) {
  for (const app of apps) {
    if (!(await mayMove(app))) continue;
    const [step] = await cellsIn(app, 'step');
    await app.click(cell(step ?? (await cellsIn(app, 'free')).at(-1)));
    await until('the move', async () => !(await mayMove(app)));
  }
}

/** What both screens say at the end, once both have a result. */
export async function verdicts(apps, playOn = async () => {}) {
  const haveEnded = async () => (await Promise.all(apps.map((app) => app.count('.result')))).every(Boolean);
  await until('both results', async () => (await haveEnded()) || void (await playOn()), 2 * PATIENCE_MS);
  return Promise.all(
    apps.map(async (app) => ({
      outcome: (await app.data('.result')).outcome,
      score: await app.text('.prize b'),
    })),
  );
}

/** Digs every safe cell, which it reads from the racer's save, or one mine. */
export async function race(app, { mine = false } = {}) {
  const stored = await until('the board', async () => (await app.document('live'))?.round?.dealt.opening);
  const digits = stored.split('=')[1];
  const isMine = ([row, col]) =>
    Boolean((Number.parseInt(digits[(10 * row + col) >> 2], 16) >> ((10 * row + col) % 4)) & 1);
  await untilMayMove(app);
  for (;;) {
    const next = (await cellsIn(app, 'covered')).find((it) => isMine(it) === mine);
    if (!next) return;
    await app.click(cell(next));
    await app.waitForNo(`${cell(next)}[data-state=covered]`);
    if (mine) return;
  }
}
