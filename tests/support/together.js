// Plays with another side, on any `Page`.

import { action, cell, cellsIn, openWay, starred, startPreset, waitForState } from './players.js';

/** Starts a game against the computer from the Play page, or one for two from the Friends page. */
export async function startTogether(page, way, fields = {}) {
  if (way === 'cat') return startPreset(page, 'against', fields);
  if (way === 'rivals') return startPreset(page, 'classic-slow', { rivals: true, ...fields });
  await openWay(page, 'together');
  for (const [name, value] of Object.entries(fields))
    await page.click(`[data-way=${way}] label:has([name=${name}][value="${value}"])`);
  await page.click(action(`start-${way}`));
  await page.waitForNo('dialog[open]');
}

export const tapCell = (page, at) => page.click(cell(at));

/** Walks the keyboard's cursor to the cell, and presses Enter. */
export async function keyCell(page, [row, col]) {
  for (;;) {
    const at = await page.data('[role=gridcell]:focus');
    const [down, right] = at ? [row - at.row, col - at.col] : [0, 1];
    if (down === 0 && right === 0) return page.press('Enter');
    await page.press(down ? (down > 0 ? 'ArrowDown' : 'ArrowUp') : right > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
}

const isUnderWay = (page) => page.count(`${action('hint')}:enabled`);

export async function runOnHints(page, pick) {
  while (await isUnderWay(page)) {
    await page.press('h');
    await page.waitFor('.coach[data-kind=hint]');
    const [step] = await starred(page);
    await pick(page, step);
    await waitForState(page, step, 'cat');
  }
}

/** The walls go in the last free cells and the cat takes its first step, which is upwards. */
export async function playPairRound(page, pick) {
  while (await isUnderWay(page)) {
    const [step] = await cellsIn(page, 'step');
    const at = step ?? (await cellsIn(page, 'free')).at(-1);
    await pick(page, at);
    await waitForState(page, at, step ? 'cat' : 'wall');
  }
}

export const wins = async (page) =>
  [await page.text('[data-stat=wins-0] b'), await page.text('[data-stat=wins-1] b')].join();

export const phase = (page, name) => page.waitFor(`.board[data-phase=${name}]`);

/** Ann's win with six walls on an open 11×11 board of squares. */
export const CHALLENGE =
  '9LVS1BE1RV1HV1A030504YZ2GYG8FJ5M4H9A7Y21NFCDGSGCS9011W0AJ97CDJWTDHP1TP0XP65VVGGND9KMZDC86B44MSQXNVAGY2670ZSY78TVQN24K7ZE33KGB40JR09FHVS58H0BJ81EB9AE9K03WV945RR';
