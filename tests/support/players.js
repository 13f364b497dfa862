// Plays the games as a person does, on any `Page`.

import { until } from './wait.js';

export const cell = ([row, col]) => `[role=gridcell][data-row="${row}"][data-col="${col}"]`;
export const action = (name) => `[data-action=${name}]`;
export const notice = (kind) => `.notice[data-kind=${kind}]`;

export async function openGame(page, game) {
  await page.click(`[data-game=${game}]`);
  await page.waitFor(`main[data-screen=play] ${game === 'snake' ? '.board[data-phase]' : '[role=gridcell]'}`);
}

const SNAKE_ALIASES = { relaxed: 'meadow-relaxed' };

/** Snake's presets are a board and a speed, as in `tall-fast`. */
export async function startPreset(page, id, modes = {}) {
  await openPanel(page, 'setup');
  const [board, speed] = (SNAKE_ALIASES[id] ?? id).split('-');
  const isSnake = (await page.count('.chooser [name=speed]')) > 0;
  if (await page.count('.chooser [name=family]')) await choose(page, { family: 'classic' });
  await choose(page, {
    board,
    ...(isSnake && { speed: speed ?? (id === 'classic' ? 'rising' : 'medium') }),
    ...modes,
  });
  await page.click(action('play'));
  await page.waitForNo('dialog[open]');
}

/** A dealt board with room for some moves, which the first level lacks. */
export async function openClassicCat(page) {
  await openGame(page, 'cat');
  await startPreset(page, 'classic');
}

export async function goHome(page) {
  await page.click(action('home'));
  await page.waitFor('main[data-screen=home]');
}

const SNAKE_MODES = ['feast', 'peaceful', 'ghost', 'portals', 'rivals'];

/** A list's menu is the system's, and takes no scripted click. */
async function chooseLanguage(page, key) {
  await page.locate('[name=language]');
  await page.evaluate((value) => {
    Object.assign(document.querySelector('[name=language]'), { value }).dispatchEvent(
      new Event('change', { bubbles: true }),
    );
  }, key);
  // The panel is built again once the language has loaded, or has failed to.
  await page.waitFor(`html[lang^=${key}], .toast`);
}

/** Sets a form's fields by name: numbers are typed, and strings and booleans are clicked. */
export async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (name === 'language') {
      await chooseLanguage(page, value);
      continue;
    }
    const isMode = SNAKE_MODES.includes(name);
    const [field, option] = isMode ? ['modes', name] : [name, typeof value === 'string' && value];
    const input = `input[name=${field}]${option ? `[value="${option}"]` : ''}`;
    await page.waitFor(input);
    if (typeof value === 'number') await page.fill(input, value);
    else if (Boolean(await page.count(`${input}:checked`)) !== Boolean(value)) {
      await page.click(`label:has(${input}), ${input}`);
    }
  }
}

export async function submitCustom(page, options) {
  await page.click(action('setup'));
  await page.waitFor('dialog[open]');
  await page.click(action('custom'));
  await choose(page, options);
  await page.click(action('start'));
}

export async function startCustom(page, options) {
  await submitCustom(page, options);
  await page.waitForNo('dialog[open]');
}

/** Waits for the result panel, and returns what it says. */
export async function result(page) {
  await page.waitFor('.result[data-outcome]');
  const { outcome, assisted, best } = await page.data('.result[data-outcome]');
  return { outcome, assisted: assisted === 'true', best: best === 'true' };
}

/** Every cell of the grid, as `{at: [row, col], state}`. */
export function grid(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('[role=gridcell]')].map(({ dataset: { row, col, state } }) => ({
      at: [Number(row), Number(col)],
      state,
    })),
  );
}

export async function cellsIn(page, wanted) {
  return (await grid(page)).filter(({ state }) => state === wanted).map(({ at }) => at);
}

export function waitForState(page, at, state) {
  return page.waitFor(`${cell(at)}[data-state="${state}"]`);
}

/** On this board the cat heads straight up, so `POCKET` closes round it. */
export const EMPTY_BOARD = { grid: 'square4', size: 11, walls: 0, cat: 'shortest', finish: 'enclose' };
// biome-ignore format: one wall after another
export const POCKET = [[1, 4], [1, 6], [2, 4], [2, 6], [0, 5], [3, 5]];
/** Out of the cat's way: it reaches the edge after the last. */
export const STRAY_WALLS = [0, 1, 2, 3, 4].map((col) => [10, col]);

export async function placeWalls(page, walls) {
  for (const wall of walls) {
    await page.click(cell(wall));
    await waitForState(page, wall, 'wall');
  }
}

/** The cells that a hint or a review has marked. */
export async function starred(page) {
  const { starred } = await page.data('.board');
  return starred
    .split(' ')
    .filter(Boolean)
    .map((at) => at.split(',').map(Number));
}

/** Takes a hint as far as its star. */
export async function showCatHint(page) {
  await page.click(action('hint'));
  await page.click(`.coach[data-kind=look] ${action('go-on')}`);
  await page.waitFor('.coach[data-kind=hint]');
}

/** Builds on every hint until the game ends, and returns the walls. */
export async function followCatHints(page) {
  const walls = [];
  while (await page.count(`${action('hint')}:enabled`)) {
    await showCatHint(page);
    walls.push(...(await starred(page)));
    await placeWalls(page, walls.slice(-1));
  }
  return walls;
}

export async function dig(page, at) {
  await page.click(cell(at));
  await page.waitForNo(`${cell(at)}[data-state=covered]`);
}

/** Makes the first dig, and returns a test for mines. `savedRound` reads the round's record. */
export async function digFirst(page, savedRound, at = [4, 4]) {
  const before = (await savedRound())?.moves;
  await dig(page, at);
  const { moves, options } = await until('the layout to be saved', async () => {
    const round = await savedRound();
    return round?.moves.includes('=') && round.moves !== before && round;
  });
  const layout = moves.split('=')[1];
  return ([row, col]) => {
    const index = row * options.cols + col;
    return Boolean((Number.parseInt(layout[index >> 2], 16) >> (index & 3)) & 1);
  };
}

export async function digEverySafeCell(page, isMine) {
  for (;;) {
    const safe = (await cellsIn(page, 'covered')).find((at) => !isMine(at));
    if (!safe) return;
    await dig(page, safe);
  }
}

export const SMALL_GARDEN = { rows: 4, cols: 4, length: 3, speed: 'relaxed', wrap: false, solidTail: false };
/** The way on from each cell of a loop through all of `SMALL_GARDEN`. */
const TOUR = ['RRRD', 'UDLL', 'URRD', 'ULLL'];
const HEADINGS = { U: 'up', R: 'right', D: 'down', L: 'left' };

export const pressArrow = (page, heading) =>
  page.press(`Arrow${heading[0].toUpperCase()}${heading.slice(1)}`);

export async function snake(page) {
  const { phase, head, ticks } = await page.data('.board');
  return { phase, head: head.split(',').map(Number), ticks: Number(ticks) };
}

export function snakeWhen(page, what, holds) {
  return until(`the snake ${what}`, async () => {
    const now = await snake(page);
    return holds(now) && now;
  });
}

export async function tourTheGarden(page, turn = pressArrow, isDone = () => false) {
  let now = await snake(page);
  while (now.phase !== 'over' && !(await isDone())) {
    const { head, ticks } = now;
    await turn(page, HEADINGS[TOUR[head[0]][head[1]]]);
    now = await snakeWhen(page, 'to move', (next) => next.ticks > ticks || next.phase === 'over');
  }
}

/** Wins a game of Trap the Cat with six walls, from the home screen and back to it. */
export async function winACatGame(page) {
  await openGame(page, 'cat');
  await startCustom(page, EMPTY_BOARD);
  await waitForState(page, [5, 5], 'cat');
  await placeWalls(page, POCKET);
  await result(page);
  await goHome(page);
}

/** Opens a panel from the screen. History is a page of Progress. */
export async function openPanel(page, name) {
  await page.click(action(name === 'history' ? 'progress' : name));
  await page.waitFor('dialog[open]');
  if (name === 'history') await switchTo(page, name);
}

/** Goes to a sibling of the panel that is open. */
export async function switchTo(page, name) {
  await page.click(`.siblings ${action(name)}`);
  await page.waitFor(`.siblings ${action(name)}[aria-current]`);
}

/** Opens one of the ways of the game that is being played. */
export async function openWay(page, name) {
  await openPanel(page, 'setup');
  await switchTo(page, name);
}

/** Presses a tool of the game's menu. */
export async function openLevel(page, number) {
  await openWay(page, 'journey');
  await page.click(`[data-level="${number}"]`);
  await page.waitForNo('dialog[open]');
}

export async function fromMenu(page, name) {
  await openPanel(page, 'menu');
  await page.click(action(name));
}

/** Runs in the page. It agrees whenever the app asks before a first help, which has tests of its own. */
export function agreeToHelp() {
  const agree = () => document.querySelector('[data-action=take-help]')?.click();
  new MutationObserver(agree).observe(document, { childList: true, subtree: true });
}

export async function closePanel(page) {
  const open = await page.count('dialog[open]');
  await page.click(action('close'));
  await until('the panel to close', async () => (await page.count('dialog[open]')) < open);
}

/** Answers the panel that asks for a text. */
export async function answer(page, text) {
  await page.paste('[name=text]', text);
  await page.click(action('submit'));
}

export function waitForText(page, selector, pattern) {
  let text;
  const matches = async () => {
    text = await page.text(selector);
    return pattern.test(text);
  };
  return until(`${pattern} in ${selector}`, matches).catch((error) => {
    throw new Error(`${error.message}, which says: ${text}`);
  });
}

/** A 13×13 level with a few walls that follow from the seed. Its verdict takes long. */
export function wideOpenLevel(seed) {
  const symbolAt = (index) =>
    index === 84 ? 'C' : (index * index * 31 + seed * index + seed) % 29 === 0 ? '#' : '.';
  const row = (_, row) => Array.from({ length: 13 }, (_, col) => symbolAt(row * 13 + col)).join('');
  return { grid: 'hex', cat: 'perfect', board: Array.from({ length: 13 }, row) };
}
