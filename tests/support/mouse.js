// The mouse on a minefield. WebKit and Chromium report a second button differently, so both run these.

import assert from 'node:assert/strict';
import { cell, cellsIn, digFirst, grid, openGame, startCustom, waitForState } from './players.js';
import { until } from './wait.js';

/** The canvas's colour just inside a cell's top edge, which is in shadow while the cell is pressed. */
function colourAtTop(selector) {
  const canvas = document.querySelector('.board canvas');
  const board = canvas.getBoundingClientRect();
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const place = [x - board.x + width / 2, y - board.y + height * 0.1];
  return String(canvas.getContext('2d').getImageData(...place, 1, 1).data);
}

/** Finds a number with covered mines and covered safe cells around it, and flags all but one mine. */
async function nearlyFlagged(app, savedRound) {
  for (;;) {
    await app.press('n');
    await until('a new board', async () => (await cellsIn(app, 'covered')).length === 100);
    const isMine = await digFirst(app, savedRound);
    const covered = await cellsIn(app, 'covered');
    const around = ([row, col]) =>
      covered.filter(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1);
    const number = (await grid(app)).find(
      ({ at, state }) => /[1-8]/.test(state) && !around(at).every(isMine),
    );
    if (!number) continue;
    const [mine, ...others] = around(number.at).filter(isMine);
    for (const other of others) {
      await app.mouse(await app.locate(cell(other)), '+right', '-right');
      await waitForState(app, other, 'flag');
    }
    const [onMine, onNumber] = [await app.locate(cell(mine)), await app.locate(cell(number.at))];
    return { mine, onMine, onNumber, safe: around(number.at).filter((at) => !isMine(at)) };
  }
}

/** `launch(t)` resolves to the app and a function that reads its saved round. */
export function testTheMouse(test, launch) {
  async function minefield(t) {
    const { app, savedRound } = await launch(t);
    await openGame(app, 'mines');
    await startCustom(app, { rows: 10, cols: 10, mines: 25, noGuess: false });
    return { app, savedRound };
  }

  test('the middle button, both buttons in either order, and a flag that slides all chord', async (t) => {
    const { app, savedRound } = await minefield(t);
    const ways = [
      (number) => ['-right', number, '+middle', '-middle'],
      (number) => ['-right', number, '+left', '+right', '-left', '-right'],
      (number) => ['-right', number, '+right', '+left', '-right', '-left'],
      (number) => [number, '+left', '-left', '-right'],
    ];
    for (const way of ways) {
      const { mine, onMine, onNumber, safe } = await nearlyFlagged(app, savedRound);
      await app.mouse(onMine, '+right');
      await waitForState(app, mine, 'flag');
      await app.mouse(...way(onNumber));
      for (const at of safe) await app.waitForNo(`${cell(at)}[data-state=covered]`);
      assert.equal(await app.count('[data-state=mine]'), 0);
    }
  });

  test('a chord presses the cells that it would open, and never digs or flags a covered one', async (t) => {
    const { app, savedRound } = await minefield(t);
    const { mine, onMine, onNumber, safe } = await nearlyFlagged(app, savedRound);
    const flags = await cellsIn(app, 'flag');
    const colour = () => app.evaluate(colourAtTop, cell(safe[0]));
    const resting = await colour();
    await app.mouse(onNumber, '+middle');
    await until('the cell to look pressed', async () => (await colour()) !== resting);
    await app.mouse(onMine, '-middle', '+left', '+right', '-right', '-left');
    await app.mouse(onNumber, '+right', onMine, '+left', '-left', '+left', '-left', '-right');
    await app.mouse(await app.locate(cell(safe[0])), '+right', '-right');
    await waitForState(app, safe[0], 'flag');
    assert.equal((await app.data(cell(mine))).state, 'covered');
    assert.equal((await cellsIn(app, 'flag')).length, flags.length + 1);
  });

  test('the left button digs where it is released, however long it was held', async (t) => {
    const { app, savedRound } = await minefield(t);
    const { mine, onMine, safe } = await nearlyFlagged(app, savedRound);
    await app.mouse(onMine, '+left', await app.locate('.stats'), '-left');
    await app.mouse(onMine, '+left');
    // A finger's hold is far shorter than a second of the game's clock.
    for (let tick = 0; tick < 2; tick++) {
      const time = await app.text('[data-stat=time] b');
      await until('the clock to tick', async () => (await app.text('[data-stat=time] b')) !== time);
    }
    await app.mouse(await app.locate(cell(safe[0])), '-left');
    await app.waitForNo(`${cell(safe[0])}[data-state=covered]`);
    assert.match((await app.data(cell(safe[0]))).state, /^\d$/);
    assert.equal((await app.data(cell(mine))).state, 'covered');
  });
}
