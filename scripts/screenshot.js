// Plays a few moves of each game in the real window and joins the pictures for the README.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../tests/support/window.js';

const app = await launch();
const shots = [];

async function shoot() {
  shots.push(join(app.profile.root, `${shots.length}.png`));
  await app.screenshot(shots.at(-1));
}

async function tapCells(...cells) {
  for (const [row, col] of cells) await app.click(`[data-row="${row}"][data-col="${col}"]`);
  await sleep(800);
}

/** Heads for the apple, row first, until the snake has grown. */
async function feedSnake(length) {
  while (Number(await app.text('[data-stat=length] b')) < length && !(await app.count('.result'))) {
    const { head, apple } = await app.data('.board');
    const [[row, col], [appleRow, appleCol]] = [head, apple].map((cell) => cell.split(',').map(Number));
    if (row !== appleRow) await app.press(row < appleRow ? 'ArrowDown' : 'ArrowUp');
    else await app.press(col < appleCol ? 'ArrowRight' : 'ArrowLeft');
  }
}

await app.resize(360, 640);
await sleep(400);
await shoot();
await app.click('[data-game=cat]');
await tapCells([1, 1], [4, 0]);
await shoot();
await app.click('[data-action=home]');
await app.click('[data-game=snake]');
await feedSnake(8);
await shoot();
await app.click('[data-action=home]');
await app.click('[data-game=mines]');
await tapCells([4, 4]);
await shoot();
execFileSync('montage', [
  ...shots,
  '-tile',
  'x1',
  '-geometry',
  '+6+6',
  '-background',
  '#e3d5bd',
  'docs/screenshot.png',
]);
await app.quit();
process.exit();
