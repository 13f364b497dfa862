import { percentile, report } from './figures.js';

/** Prints the frame rate of a `Page` over the next `ms` milliseconds. */
export async function reportFrames(label, page, ms) {
  const gaps = await page.evaluate(frameGaps, ms);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const figure = `${rate.toFixed(1)} frames a second, 99% within ${percentile(gaps, 0.99).toFixed(0)} ms`;
  report(label, figure, '60', Math.round(rate) >= 60);
}

async function frameGaps(ms) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}
