// From a real click or key to the pixels that show the move, in the real window and in a slow browser.

import { launchBrowserWindow } from '../support/browser-window.js';
import { median, percentile, report } from '../support/figures.js';
import { goHome, openGame, startCustom } from '../support/players.js';
import { Screen } from '../support/screen.js';
import { Stopwatch } from '../support/stopwatch.js';
import { sleep } from '../support/wait.js';
import { launch } from '../support/window.js';

const LAWN = { rows: 20, cols: 20 };
const MOVES = [
  { game: 'cat', label: 'a wall', times: 40, make: (watch) => watch.wall() },
  { game: 'mines', label: 'a dig', times: 40, make: (watch) => watch.dig() },
  { game: 'snake', label: "a snake's first turn", times: 20, make: (watch) => watch.steer(LAWN) },
];

const screen = await Screen.open();
for (const [place, open] of [
  ['Real window', launch],
  ['Chromium slowed 4×', () => launchBrowserWindow(4)],
]) {
  const page = await open();
  const watch = await Stopwatch.over(page, screen);
  for (const { game, label, times, make } of MOVES) {
    await openGame(page, game);
    if (game === 'snake') await startCustom(page, LAWN);
    await sleep(500);
    const delays = [];
    while (delays.length < times) delays.push(await make(watch));
    const slow = percentile(delays, 0.95);
    const figure = `median ${median(delays).toFixed(0)} ms, 95% within ${slow.toFixed(0)} ms`;
    report(`${place}, ${label}`, figure, '95% within 33 ms', slow <= 33);
    await goHome(page);
  }
  await page.quit();
}
process.exit();
