// Solves the Minesweeper puzzle on the screen, with the command line's odds.

import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { action, cell } from './players.js';
import { BINARY } from './window.js';

/** The covered cells that are proved safe, proved mines, and not proved safe. */
export async function provedCells(page) {
  // Until the board has been laid out, only a few of its cells exist.
  await page.locate('.puzzle [role=gridcell]');
  const states = await page.evaluate(() =>
    [...document.querySelectorAll('.puzzle [role=row]')].map((row) =>
      [...row.children].map((it) => it.dataset.state),
    ),
  );
  const [, left] = (await page.text('.puzzle-score')).match(/Mines left: (\d+)/);
  const mines = Number(left) + states.flat().filter((state) => state === 'flag').length;
  const view = states.map((row) => row.map((state) => (state.length > 1 ? '.' : state)).join(''));
  const input = JSON.stringify({ mines, view });
  const { p } = JSON.parse(
    execFileSync(join(dirname(BINARY), 'ninelives-cli'), ['mines', 'odds'], { input }),
  );
  const covered = states.flatMap((line, row) =>
    line.flatMap((state, col) => (state === 'covered' ? [[row, col]] : [])),
  );
  const where = (holds) => covered.filter(([row, col]) => holds(p[row][col]));
  return { safe: where((it) => it === 0), mines: where((it) => it === 1), unproved: where((it) => it > 0) };
}

export async function answerPuzzle(page) {
  for (const safe of (await provedCells(page)).safe) await page.click(cell(safe));
  await page.waitFor('.puzzle[data-stage=found]');
}

export async function missPuzzle(page) {
  await page.click(cell((await provedCells(page)).unproved[0]));
  await page.waitFor('.puzzle[data-solved=false]');
}

/** Leaves the example that a lesson opens on, for its first board. */
export async function passExample(page) {
  await page.waitFor('.puzzle[data-stage=example]');
  await page.click(action('next'));
  await page.waitFor('.puzzle[data-stage=unaided]');
}
