// What 100,000 games add to the web app's start, home screen, Progress and results.

import { launch } from '../support/browser.js';
import { median, report } from '../support/figures.js';
import { importBackup, simulateBackup } from '../support/long-history.js';
import {
  action,
  cell,
  closePanel,
  EMPTY_BOARD,
  openGame,
  POCKET,
  placeWalls,
  startCustom,
  winACatGame,
} from '../support/players.js';
import { timeTap } from '../support/tap-timer.js';

const ROUNDS = 7;
const HOME = 'main[data-screen=home]:not([data-early])';

async function playRound(app) {
  await app.page.reload({ waitUntil: 'commit' });
  const shown = await app.page.waitForFunction((it) => document.querySelector(it) && performance.now(), HOME);
  const start = await shown.jsonValue();
  const progress = await timeTap(app, action('progress'), 'dialog[open]');
  await closePanel(app);
  await openGame(app, 'cat');
  await startCustom(app, EMPTY_BOARD);
  await placeWalls(app, POCKET.slice(0, -1));
  const result = await timeTap(app, cell(POCKET.at(-1)), '.result[data-outcome]');
  const home = await timeTap(app, action('home'), HOME);
  return { 'Start-up': start, Home: home.ms, Progress: progress.ms, 'A result': result.ms };
}

async function measure(app) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await playRound(app));
  return (name) => median(rounds.map((round) => round[name]));
}

// With reduced motion, a result waits for no animation.
const app = await launch({ reducedMotion: 'reduce' });
await winACatGame(app);
await app.evaluate(() => navigator.serviceWorker.ready.then(Boolean));
const short = await measure(app);
await importBackup(app, simulateBackup(100_000));
const long = await measure(app);
for (const [name, limit] of Object.entries({ Home: 2, Progress: 2, 'A result': 2, 'Start-up': 3 })) {
  const ratio = long(name) / short(name);
  const figure = `${long(name).toFixed(0)} ms against ${short(name).toFixed(0)} ms, ${ratio.toFixed(1)}×`;
  report(name, figure, `at most ${limit}× that with a few games`, ratio <= limit);
}
await app.quit();
process.exit();
