// A game of each, in the two other engines that players have.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox, launchWebKit } from '../support/other-browsers.js';
import {
  action,
  cellsIn,
  dig,
  goHome,
  grid,
  openClassicCat,
  openGame,
  openPanel,
  placeWalls,
  pressArrow,
  result,
  SMALL_GARDEN,
  showCatHint,
  snakeWhen,
  starred,
  startCustom,
  winACatGame,
} from '../support/players.js';

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} plays a game of each, and has them all when it is opened again`, async (t) => {
    const app = await launch(t);
    await winACatGame(app);

    await openGame(app, 'mines');
    await dig(app, [4, 4]);
    while (await app.count('[data-state=covered]')) {
      if (await app.count('[data-state=mine], .result')) break;
      await dig(app, (await cellsIn(app, 'covered'))[0]);
    }
    await result(app);
    await goHome(app);

    await openGame(app, 'snake');
    await startCustom(app, SMALL_GARDEN);
    await snakeWhen(app, 'to be ready', ({ phase }) => phase === 'ready');
    await pressArrow(app, 'up');
    await result(app);
    await goHome(app);

    await openClassicCat(app);
    await showCatHint(app);
    await placeWalls(app, (await starred(app)).slice(0, 1));
    const begun = await grid(app);
    await goHome(app);

    await app.reopen();
    assert.equal(await app.count('.notice'), 0);
    await openGame(app, 'cat');
    assert.deepEqual(await grid(app), begun);
    await goHome(app);
    await openPanel(app, 'history');
    assert.equal(await app.count(action('watch')), 3);
  });
}
