// From starting the process to seeing its page on the display, and the memory it then holds: the app
// against an empty Tauri window, turn about, with no driver attached.

import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { display } from '../support/display.js';
import { median, report } from '../support/figures.js';
import { start, stop } from '../support/processes.js';
import { Profile } from '../support/profile.js';
import { Screen } from '../support/screen.js';
import { megabytes } from '../support/usage.js';
import { sleep } from '../support/wait.js';
import { BINARY } from '../support/window.js';

/** With 31, the ratio swung by a tenth from one run to the next. */
const ROUNDS = 101;
const SETTLE_MS = 2000;
/** Across the centred window: from its left margin through the pictures of the three cards. */
const LINE = { x: 310, y: 560, width: 980 };
const [PAPER, EMPTY_PAGE] = [0xf7efe2, 0x336699];

const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
const standsOut = (colour) =>
  channels(colour).some((value, at) => Math.abs(value - channels(PAPER)[at]) > 40);

/** The cards' washes never stand out this much, so it takes the pictures on them. */
function showsThreeCards(line) {
  const third = Math.floor(line.length / 3);
  return line[0] === PAPER && [0, 1, 2].every((n) => line.slice(n * third, (n + 1) * third).some(standsOut));
}

const screen = await Screen.open();
const env = { ...(await display()), ...new Profile().env };

async function run(binary, isShown) {
  await screen.when('a bare display', LINE, (line) => line.every((colour) => colour === 0));
  const began = performance.now();
  const child = start(binary, [], { env });
  const ms = (await screen.when(`the page of ${binary}`, LINE, isShown)) - began;
  await sleep(SETTLE_MS);
  const memory = megabytes(child.pid);
  child.ref();
  stop(child);
  await once(child, 'exit');
  await sleep(300);
  return { ms, memory };
}

const rounds = [];
for (let round = 0; round <= ROUNDS; round++) {
  const empty = await run(join(dirname(BINARY), 'examples/empty-window'), (line) => line[0] === EMPTY_PAGE);
  const app = await run(BINARY, showsThreeCards);
  // The first fills the system's caches.
  if (round > 0) rounds.push({ empty, app });
}

for (const [label, measure, unit, limit] of [
  ['Launch to the home screen', 'ms', 'ms', 1.2],
  ['Memory on the home screen', 'memory', 'MB', 1.2],
]) {
  const [app, empty] = ['app', 'empty'].map((which) => median(rounds.map((round) => round[which][measure])));
  const figure = `${app.toFixed(0)} ${unit} against ${empty.toFixed(0)} ${unit}, ${(app / empty).toFixed(2)}×`;
  report(label, figure, `at most ${limit}× an empty window`, app / empty <= limit);
}
process.exit();
