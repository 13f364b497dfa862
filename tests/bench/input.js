// From a real click or key to the pixels that show the move, in the real window and in a slow browser.

import { launchBrowserWindow } from '../support/browser-window.js';
import { median, percentile, report } from '../support/figures.js';
import { goHome, openGame, startPreset } from '../support/players.js';
import { Screen } from '../support/screen.js';
import { Stopwatch } from '../support/stopwatch.js';
import { sleep } from '../support/wait.js';
import { launch } from '../support/window.js';

/** The size of Classic Snake. */
const LAWN = { rows: 20, cols: 20 };
const MOVES = [
  { game: 'cat', label: 'a wall', times: 100, make: (watch) => watch.wall() },
  { game: 'mines', label: 'a dig', times: 100, make: (watch) => watch.dig() },
  { game: 'snake', label: "a snake's first turn", times: 40, make: (watch) => watch.steer(LAWN) },
];

const spread = (delays) =>
  `median ${median(delays).toFixed(0)} ms, 95% within ${percentile(delays, 0.95).toFixed(0)} ms`;

/** A board starts to show a move before the engine has answered, so the answer is timed apart. */
function timeAnswers() {
  let releasedAt = null;
  window.answerMs = [];
  addEventListener('pointerup', (event) => {
    releasedAt = event.target.matches('[role=gridcell]') ? event.timeStamp : null;
  });
  new MutationObserver(() => {
    if (releasedAt !== null) window.answerMs.push(performance.now() - releasedAt);
    releasedAt = null;
  }).observe(document.body, { subtree: true, attributeFilter: ['data-state'] });
}

const screen = await Screen.open();
for (const [place, open] of [
  ['Real window', launch],
  ['Chromium slowed 4×', () => launchBrowserWindow(4)],
]) {
  const page = await open();
  await page.evaluate(timeAnswers);
  const watch = await Stopwatch.over(page, screen);
  for (const { game, label, times, make } of MOVES) {
    await openGame(page, game);
    if (game === 'mines') await startPreset(page, 'starter', { grade: 'easy' });
    if (game === 'snake') await startPreset(page, 'classic');
    await sleep(500);
    const delays = [];
    while (delays.length < times) delays.push(await make(watch));
    report(`${place}, ${label}`, spread(delays), '95% within 33 ms', percentile(delays, 0.95) <= 33);
    if (game !== 'snake') {
      const answers = await page.evaluate(() => window.answerMs.splice(0));
      console.log(`  The engine's answer is in the page: ${spread(answers)}`);
    }
    await goHome(page);
  }
  await page.quit();
}
process.exit();
