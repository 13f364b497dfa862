// Frames of Snake's last stage, which has all six twists, on a phone whose processor is slowed 4×.

import { launch } from '../support/browser.js';
import { fromMenu, openGame, openLevel } from '../support/players.js';

const SECONDS = 20;

const page = await launch({ width: 360, height: 640, pixelRatio: 2 });
await openGame(page, 'snake');
await openLevel(page, 36);
await fromMenu(page, 'pilot');
await page.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
const times = await page.evaluate(async (ms) => {
  const all = [await new Promise(requestAnimationFrame)];
  while (all.at(-1) - all[0] < ms) all.push(await new Promise(requestAnimationFrame));
  return all;
}, 1000 * SECONDS);
const hasEnded = await page.count('.result');
await page.quit();
if (hasEnded) throw new Error('The pilot crashed, so some frames had nothing to draw. Run it again.');
const late = times.slice(1).filter((time, index) => time - times[index] > 25).length;
console.log(`${(times.length / SECONDS).toFixed(1)} frames a second; ${late} of ${times.length} came late`);
