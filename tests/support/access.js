import axe from 'axe-core';
import {
  action,
  answer,
  choose,
  closePanel,
  dig,
  EMPTY_BOARD,
  goHome,
  openGame,
  openPanel,
  placeWalls,
  result,
  STRAY_WALLS,
  startCustom,
  waitForState,
  winACatGame,
} from './players.js';

/** What axe-core objects to on the screen, and whatever runs off its side. */
export async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.run(axe.source);
  return page.evaluate(async () => {
    // A toast is judged as it is read, and not halfway through its fade.
    const unfaded = new CSSStyleSheet();
    unfaded.insertRule('.toast { opacity: 1 !important }');
    document.adoptedStyleSheets = [unfaded];
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    const scrollers = [...document.querySelectorAll('main, .sheet-body, .page')];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html.slice(0, 120)}`)),
      ...scrollers
        .filter((it) => it.scrollWidth > it.clientWidth + 1 && getComputedStyle(it).overflowY !== 'visible')
        .map((it) => `${it.tagName}.${it.className} is too wide`),
    ];
  });
}

/** Goes through the app from a new player's home screen, and calls `look(name)` on each screen. */
export async function visitEveryScreen(page, look) {
  /** Opens a panel, looks at it and at what `inside` leads to, and closes it. */
  async function panel(name, inside) {
    await openPanel(page, name);
    await look(name);
    await inside?.();
    await closePanel(page);
  }
  async function press(name, shows) {
    await page.click(action(name));
    await page.waitFor(shows);
    await look(name);
  }

  await look('home');
  await panel('settings');
  await panel('history');
  await winACatGame(page);
  await winACatGame(page);

  await openGame(page, 'cat');
  await press('hint', '.coach');
  await panel('menu');
  await panel('levels', async () => {
    await choose(page, { page: 'own' });
    await press('create', '.editor');
    await closePanel(page);
  });
  await startCustom(page, EMPTY_BOARD);
  await waitForState(page, [5, 5], 'cat');
  await placeWalls(page, STRAY_WALLS.slice(0, 1));
  await page.click(action('menu'));
  await press('keep', '[name=text]');
  await answer(page, 'Later');
  await page.waitForNo('dialog[open]');
  await page.click(action('menu'));
  await press('share', '.qr');
  await closePanel(page);
  await placeWalls(page, STRAY_WALLS.slice(1));
  await result(page);
  await look('result');
  await goHome(page);

  await openGame(page, 'mines');
  await dig(page, [4, 4]);
  await look('mines');
  await panel('setup', () => press('custom', '[name=rows]'));
  await goHome(page);

  await openGame(page, 'snake');
  await look('snake');
  await panel('setup');
  await panel('levels');
  await press('pilot', '.board[data-phase=running]');
  await goHome(page);

  await panel('learn', async () => {
    await choose(page, { page: 'mines' });
    await press('lesson-reduce', '.puzzle [role=gridcell]');
    await closePanel(page);
    await page.click(action('puzzles'));
    await page.click(action('hint'));
    await press('show-answer', '[data-stage=shown]');
    await closePanel(page);
  });
  await panel('daily');
  await panel('code');
  await panel('progress', async () => {
    await choose(page, { page: 'awards' });
    await page.waitFor('.award');
    await look('awards');
  });
  await panel('history', async () => {
    await press('watch', '.replay [role=gridcell]');
    await closePanel(page);
  });
  await panel('sync', async () => {
    await press('erase', action('confirm'));
    await closePanel(page);
  });
}
