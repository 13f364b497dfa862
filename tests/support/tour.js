// Goes through every screen of the app as a player would.

import { bring, STRIPES } from './fast-play.js';
import {
  action,
  answer,
  choose,
  closePanel,
  dig,
  EMPTY_BOARD,
  followCatHints,
  fromMenu,
  goHome,
  openGame,
  openLevel,
  openPanel,
  placeWalls,
  result,
  STRAY_WALLS,
  startCustom,
  startPreset,
  switchTo,
  waitForState,
  winACatGame,
} from './players.js';
import { CHALLENGE, phase, startTogether } from './together.js';

/** The steps of a tour. Each calls `look(name)`, where the name begins with the route that is showing. */
function steps(page, look) {
  return {
    /** Opens a panel, looks at it and at what `inside` leads to, and closes it. */
    async panel(name, route, inside) {
      await openPanel(page, name);
      await look(route);
      await inside?.();
      await closePanel(page);
    },
    async press(name, shows, route) {
      await page.click(action(name));
      await page.waitFor(shows);
      await look(route);
    },
    async sibling(name, route = name) {
      await switchTo(page, name);
      await look(route);
    },
    async brought(text, shows, route) {
      await bring(page, 'paste', text);
      await page.waitFor(shows);
      await look(route);
    },
  };
}

async function visitCat(page, look) {
  const { panel, press, sibling, brought } = steps(page, look);
  await openGame(page, 'cat');
  await look('play: a first level');
  await followCatHints(page);
  await result(page);
  await look('play: a level won');
  await press('challenge', '.poster', 'challenge');
  await closePanel(page);
  await goHome(page);
  await winACatGame(page);
  await openGame(page, 'cat');
  await press('hint', '.coach[data-kind=look]', 'play: a hint');
  await panel('menu', 'play: the menu');
  await panel('setup', 'setup: cat', async () => {
    await sibling('together', 'together: cat');
    await sibling('journey', 'journey: cat');
    await choose(page, { page: 'own' });
    await press('create', '.editor', 'journey: the editor');
    await closePanel(page);
  });
  await startCustom(page, EMPTY_BOARD);
  await waitForState(page, [5, 5], 'cat');
  await placeWalls(page, STRAY_WALLS.slice(0, 1));
  await openPanel(page, 'menu');
  await press('keep', '[name=text]', 'play: keeping a game');
  await answer(page, 'Later');
  await page.waitForNo('dialog[open]');
  await look('play: a toast');
  await openPanel(page, 'menu');
  await press('share', '.qr', 'share');
  await closePanel(page);
  await placeWalls(page, STRAY_WALLS.slice(1));
  await result(page);
  await look('play: a cat that got away');
  await press('review', '.coach[data-kind]:not([data-kind=stake])', 'play: see why');
  await brought(CHALLENGE, '[data-stat=friend]', 'play: a challenge');
  await placeWalls(page, STRAY_WALLS);
  await page.waitFor('.sides');
  await look('comparison');
  await closePanel(page);
  await goHome(page);
}

async function visitMines(page, look) {
  const { panel, press, sibling, brought } = steps(page, look);
  await openGame(page, 'mines');
  await dig(page, [4, 4]);
  await look('play: a first minefield');
  await page.click(action('hint'));
  await page.waitFor('.coach[data-kind=look]');
  await press('go-on', '.coach[data-kind=why]', 'play: why');
  await panel('setup', 'setup: mines', async () => {
    await choose(page, { family: 'other' });
    await look('setup: other fields');
    await press('custom', '[name=rows]', 'setup: custom');
    await sibling('journey', 'journey: mines');
  });
  await openLevel(page, 81);
  await look('play: a level of many rules');
  await startPreset(page, 'tall');
  await dig(page, [6, 6]);
  await look('play: a tall minefield');
  await brought(`Stripes\n${STRIPES}`, '.as-read', 'preview');
  await page.click(action('confirm'));
  await page.waitForNo('dialog[open]');
  await dig(page, [0, 0]);
  await dig(page, [1, 0]);
  await result(page);
  await page.waitFor(action('review'));
  await look('play: a mine');
  await brought('.....\n11211\n00000', '.position .advice', 'position');
  await closePanel(page);
  await goHome(page);
}

async function visitSnake(page, look) {
  const { panel, sibling } = steps(page, look);
  await openGame(page, 'snake');
  await look('play: a first snake');
  await panel('setup', 'setup: snake', async () => {
    await sibling('journey', 'journey: snake');
    await sibling('learn', 'learn: snake');
  });
  await startPreset(page, 'classic');
  await look('play: a classic snake');
  await page.press('ArrowUp');
  await result(page);
  await look('play: a crash');
  await startTogether(page, 'snake-pair');
  await phase(page, 'ready');
  await look('play: a duel');
  await startPreset(page, 'large-relaxed');
  await fromMenu(page, 'pilot');
  await phase(page, 'running');
  await look('play: the pilot');
  await goHome(page);
}

async function visitPanels(page, look) {
  const { panel, press, sibling, brought } = steps(page, look);
  await panel('learn', 'learn: cat', async () => {
    await press('lesson-net', '.puzzle [role=gridcell]', 'puzzle: a cat example');
    await closePanel(page);
    await choose(page, { page: 'mines' });
    await page.waitFor(action('lesson-reduce'));
    await look('learn: mines');
    await press('lesson-reduce', '.puzzle [role=gridcell]', 'puzzle: an example');
    await press('next', '[data-stage=unaided]', 'puzzle: a lesson');
    await closePanel(page);
    await page.click(action('puzzles'));
    await page.click(action('hint'));
    await press('show-answer', '[data-stage=shown]', 'puzzle: an answer');
    await closePanel(page);
  });
  await panel('daily', 'daily');
  await panel('code', 'code', async () => {
    await press('scan', '.viewfinder p:not(:empty)', 'scan');
    await closePanel(page);
  });
  await panel('progress', 'progress', async () => {
    await choose(page, { page: 'cat' });
    await page.waitFor('.total');
    await look('progress: statistics');
    await sibling('history');
    await choose(page, { game: 'cat' });
    await page.waitForNo('.row[data-accent=snake]');
    await press('watch', '.replay [role=gridcell]', 'replay');
    await closePanel(page);
    await choose(page, { game: 'all' });
    await page.click(action('discard'));
    await page.click(action('confirm'));
    await press('deleted', '[data-deleted]', 'deleted');
    await closePanel(page);
  });
  await panel('sync', 'sync', async () => {
    await press('connect', '.own-code .qr, .connect [data-cause]', 'connect');
    await closePanel(page);
    await press('erase', action('confirm'), 'sync: erase');
    await closePanel(page);
  });
  for (const [text, route] of [
    ['{"ninelivesBackup":2}', 'importBackup'],
    ['#pair/ABCD', 'pair'],
    ['#bring', 'bringProgress'],
  ]) {
    await brought(text, 'dialog[open]', route);
    await closePanel(page);
  }
}

/** Begins at a new player's home screen. */
export async function visitEveryScreen(page, look) {
  const { panel, press } = steps(page, look);
  await look('home: a first visit');
  await panel('settings', 'settings', () => press('controls', '[name=questionMarks]', 'settings: controls'));
  for (const visit of [visitCat, visitMines, visitSnake]) await visit(page, look);
  await look('home');
  await visitPanels(page, look);
}
