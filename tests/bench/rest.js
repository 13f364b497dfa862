// What the real window uses while nobody touches it.

import { report } from '../support/figures.js';
import { cellsIn, goHome, openGame, placeWalls, startPreset } from '../support/players.js';
import { processorMs } from '../support/usage.js';
import { sleep } from '../support/wait.js';
import { launch } from '../support/window.js';

/** The cat fidgets for 5 seconds after a move, and the audio device stays open for 8. */
const SETTLE_MS = 9000;
const WATCH_MS = 10_000;

function countFrames() {
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (draw) => {
    window.framesAsked++;
    return request(draw);
  };
}

const app = await launch();
await app.evaluate(countFrames);

async function watch(label) {
  await sleep(SETTLE_MS);
  const frames = () => app.evaluate(() => window.framesAsked);
  const [framesBefore, msBefore] = [await frames(), processorMs(app.pid)];
  await sleep(WATCH_MS);
  const percent = (100 * (processorMs(app.pid) - msBefore)) / WATCH_MS;
  const drawn = (await frames()) - framesBefore;
  const figure = `${drawn} frames, ${percent.toFixed(1)}% of a core`;
  report(`At rest ${label}`, figure, 'no frames, under 0.5%', drawn === 0 && percent < 0.5);
}

await watch('on the home screen');
await openGame(app, 'cat');
await placeWalls(app, (await cellsIn(app, 'free')).slice(0, 1));
await watch('in Trap the Cat, after a move and its sound');
await goHome(app);
await openGame(app, 'snake');
await startPreset(app, 'classic');
await watch('in Snake, before the start');
await app.quit();
process.exit();
