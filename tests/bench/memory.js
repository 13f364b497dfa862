// Whether memory grows over 200 finished games, each opened from the home screen and left again.

import { report } from '../support/figures.js';
import { goHome, openGame, startCustom } from '../support/players.js';
import { megabytes } from '../support/usage.js';
import { sleep } from '../support/wait.js';
import { launch } from '../support/window.js';

const GAMES = ['cat', 'mines', 'snake'];

/** Runs in the page, as the driver's clicks would take ten minutes. It plays badly, to be quick. */
async function playThrough(game) {
  const find = (css) => document.querySelector(css);
  const pause = () => new Promise(requestAnimationFrame);
  const shown = async (css) => {
    while (!find(css)) await pause();
    return find(css);
  };
  const over = game === 'snake' ? '[data-phase=over]' : '[data-action=hint]:disabled';
  (await shown(`[data-game=${game}]`)).click();
  await shown('.board');
  if (find('.result')) find('.result .primary').click();
  while (find('.result')) await pause();
  do {
    if (game === 'snake') dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    else find('[data-state=free], [data-state=covered]')?.click();
    await pause();
    await pause();
  } while (!find(over));
  find('[data-action=home]').click();
  await shown('[data-screen=home]');
}

const app = await launch();
await openGame(app, 'snake');
await startCustom(app, { rows: 4, cols: 4, length: 3, speed: 'fast', wrap: false });
await goHome(app);
await openGame(app, 'mines');
await startCustom(app, { rows: 9, cols: 9, mines: 20 });
await goHome(app);

const readings = [];
for (let played = 1; played <= 200; played++) {
  await app.evaluate(playThrough, GAMES[played % GAMES.length]);
  if (played % 50) continue;
  await sleep(2000);
  readings.push(megabytes(app.pid));
}
const growth = readings.at(-1) / readings[0] - 1;
report(
  'Memory after 50, 100, 150 and 200 games',
  `${readings.map((reading) => reading.toFixed(0)).join(', ')} MB`,
  'flat, the last within 5% of the first',
  growth <= 0.05,
);
await app.quit();
process.exit();
