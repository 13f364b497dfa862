// Every feature as a player reaches it: from the tap until it is drawn, on a usual input and a large one.

import * as browser from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import { median, report } from '../support/figures.js';
import { importBackup, simulateBackup } from '../support/long-history.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  closePanel,
  EMPTY_BOARD,
  goHome,
  openPanel,
  POCKET,
  placeWalls,
  result,
  startCustom,
} from '../support/players.js';
import { timeTap } from '../support/tap-timer.js';
import { CHALLENGE } from '../support/together.js';
import * as window from '../support/window.js';

const ROUNDS = 3;
const PROMPT_MS = 100;
const INPUTS = {
  usual: {
    games: 1000,
    cat: { size: 9, walls: 8, cat: 'routes' },
    mines: { rows: 16, cols: 30, mines: 99 },
    snake: { rows: 12, cols: 12 },
  },
  large: {
    games: 10_000,
    cat: { size: 13, walls: 6, cat: 'perfect' },
    mines: { rows: 60, cols: 80, mines: 990 },
    snake: { rows: 38, cols: 38 },
  },
};
const HOME = 'main[data-screen=home]';
const PLAYING = 'body:not(:has(dialog[open])) main[data-screen=play]';
const PUZZLE = '.puzzle [role=gridcell]';
const VERDICT = '.judgement:not([data-kind=thinking], [data-kind=seeking])';
const page = (value) => `label:has([name=page][value=${value}])`;
const sibling = (name) => [`.siblings ${action(name)}`, `.siblings ${action(name)}[aria-current]`];

async function panels(app, time) {
  await time('Settings', action('settings'), '[name=language]');
  await closePanel(app);
  await time('Learn', action('learn'), action('lesson-net'));
  await time('A lesson', action('lesson-net'), PUZZLE);
  await closePanel(app);
  await choose(app, { page: 'mines' });
  await app.waitFor(action('lesson-reduce'));
  await time('A rated puzzle', action('puzzles'), PUZZLE);
  await closePanel(app);
  await closePanel(app);
  await time('The calendar', action('daily'), '.calendar');
  await closePanel(app);
  await time('Progress', action('progress'), 'dialog[open]');
  await time('Statistics', page('cat'), '.total');
  await time('History', ...sibling('history'));
  await time('A replay', action('watch'), '.replay canvas');
  await closePanel(app);
  await closePanel(app);
  await time('Friends', action('together'), 'dialog[open]');
  await closePanel(app);
  await time('Sync', action('sync'), action('connect'));
  await closePanel(app);
}

async function deal(app, time, label, options) {
  await app.click(action('custom'));
  await choose(app, options);
  await time(label, action('start'), PLAYING);
}

async function cat(app, time, options) {
  await time('Cat: opening the game', '[data-game=cat]', '[role=gridcell]');
  await time('Cat: the Play page', action('setup'), '.chooser');
  await deal(app, time, 'Cat: a deal', options);
  await time('Cat: a hint', action('hint'), '.coach[data-kind=look]');
  const wall = async () => (await cellsIn(app, 'free')).at(-1);
  const first = cell(await wall());
  await time('Cat: a wall and the reply', first, `${first}[data-state=wall]`);
  await time('Cat: Undo', action('undo'), `${first}[data-state=free]`);
  await openPanel(app, 'menu');
  await time('A share code', action('share'), '.qr');
  await closePanel(app);
  while (await app.count(`${action('hint')}:enabled`)) {
    const next = cell(await wall());
    await app.click(next);
    await app.waitFor(`${next}[data-state=wall]`);
  }
  await result(app);
  await time('Cat: See why', action('review'), '.coach[data-kind]:not([data-kind=thinking])');
  await openPanel(app, 'setup');
  await time('Cat: the journey', ...sibling('journey'));
  await choose(app, { page: 'own' });
  await time('Cat: the editor', action('create'), '.editor [role=gridcell]');
  await choose(app, { size: '5' });
  await app.waitFor(VERDICT);
  const size = `label:has([name=size][value="${options.size}"])`;
  await time('Cat: the verdict on an empty level', size, VERDICT);
  await closePanel(app);
  await closePanel(app);
  await startCustom(app, EMPTY_BOARD);
  await placeWalls(app, POCKET.slice(0, -1));
  await time('A result', cell(POCKET.at(-1)), '.result[data-outcome]');
  await time('A poster', action('challenge'), '.poster[src]');
  await closePanel(app);
  await time('A review', action('review-game'), '.replay [role=gridcell]');
  await closePanel(app);
  await time('Opening a challenge', () => bring(app, 'paste', CHALLENGE), '[data-stat=friend]');
  await goHome(app);
}

async function mines(app, time, options) {
  await time('Mines: opening the game', '[data-game=mines]', '[role=gridcell]');
  await openPanel(app, 'setup');
  await deal(app, time, 'Mines: a new field', options);
  const middle = cell([options.rows / 2, options.cols / 2]);
  await time('Mines: the first dig, with its deal', middle, `${middle}:not([data-state=covered])`);
  await time('Mines: a hint', action('hint'), '.coach[data-kind=look]');
  await time('Mines: the odds', action('odds'), '[data-label*="chance"]');
  await openPanel(app, 'setup');
  await time('Mines: the journey', ...sibling('journey'));
  await time('Mines: its last level', '[data-level="81"]', PLAYING);
  await time('Home', action('home'), HOME);
}

async function snake(app, time, options) {
  await time('Snake: opening the game', '[data-game=snake]', '.board[data-phase]');
  await openPanel(app, 'setup');
  await deal(app, time, 'Snake: a new board', options);
  await openPanel(app, 'setup');
  await time('Snake: the journey', ...sibling('journey'));
  await closePanel(app);
  await goHome(app);
}

const HOSTS = {
  window: window.launch,
  async Chromium() {
    const tab = await browser.launch({ width: 360, height: 640 });
    await tab.installed();
    return tab;
  },
};

/** Each feature's times, of its first use after a start. */
async function measure(launch, input) {
  const [app, times] = [await launch(), new Map()];
  await importBackup(app, simulateBackup(input.games));
  await closePanel(app);
  await openPanel(app, 'settings');
  await choose(app, { reduceMotion: true });
  await closePanel(app);
  await app.cdp?.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  async function time(label, target, shown) {
    times.set(label, await timeTap(app, target, shown));
  }
  await panels(app, time);
  await cat(app, time, input.cat);
  await mines(app, time, input.mines);
  await snake(app, time, input.snake);
  await app.quit();
  return times;
}

const [rows, unsigned] = [new Map(), []];
for (const [host, launch] of Object.entries(HOSTS)) {
  for (const [size, input] of Object.entries(INPUTS)) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await measure(launch, input));
    for (const label of rounds[0].keys()) {
      const timed = rounds.map((round) => round.get(label));
      const ms = Math.round(median(timed.map((it) => it.ms)));
      const blankMs = Math.round(median(timed.map((it) => Math.min(it.signMs ?? Infinity, it.ms))));
      rows.set(label, [...(rows.get(label) ?? []), blankMs < ms ? `${ms} (${blankMs})` : ms]);
      if (blankMs > PROMPT_MS) unsigned.push(`${label}, ${host}, ${size}`);
    }
  }
}
console.log('Milliseconds until it is drawn and, in brackets, until a sign of work shows');
console.log('| Feature | Window | Large | Chromium slowed 4× | Large |');
for (const [label, cells] of rows) console.log(`| ${label} | ${cells.join(' | ')} |`);
const figure = `${unsigned.length} of ${rows.size * 4}`;
report(`Taps that show nothing for over ${PROMPT_MS} ms`, figure, 'none', unsigned.length === 0);
process.exit();
