// The panel of a game's four ways in: play, journey, learn and friends.

/** @import { AnyGame } from '../app/game.js' */
/** @import { Child } from '../kit/dom.js' */

import { open } from '../app/routes.js';
import { el, fill } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { layerCount } from '../kit/layers.js';
import { soleSheet } from '../kit/sheet.js';
import { siblingBar } from '../kit/siblings.js';
import { tabs } from '../kit/tabs.js';
import { gameById, gameChoices } from './index.js';

const t = translator('ways');

const ICONS = /** @type {const} */ ({ setup: 'play', journey: 'map', learn: 'learn', together: 'together' });
const openPanel = soleSheet('tall paged wide');

/** @typedef {keyof typeof ICONS} WayIn */
/** @typedef {(game: AnyGame, signal: AbortSignal) => Promise<Child[]>} Build */

/** The tab that was last chosen from the home screen. @type {string | undefined} */
let lastGame;

/**
 * One game's page, under the row of its ways.
 * @param {WayIn} way
 * @param {AnyGame} game
 * @param {(game: AnyGame) => Promise<Child[]>} build
 */
function ofOneGame(way, game, build) {
  const ways = /** @type {WayIn[]} */ (Object.keys(ICONS));
  const panels = ways.map((action) => ({ action, label: t(action), icon: ICONS[action] }));
  const bar = siblingBar(panels, way, (screen) => open({ screen, game: game.id }));
  const page = el('div', { class: 'page', tabindex: 0, role: 'group', 'aria-label': t(way) });
  for (const part of [bar, page]) part.dataset.accent = game.id;
  return { title: game.name(), bar, page, refresh: async () => void fill(page, ...(await build(game))) };
}

/**
 * One way's page, under a tab for each game.
 * @param {WayIn} way
 * @param {(game: AnyGame) => Promise<Child[]>} build
 */
function ofEveryGame(way, build) {
  const choices = gameChoices();
  const spec = { name: 'page', label: t(way), choices, first: lastGame ?? Object.keys(choices)[0] };
  const view = tabs(spec, async (id) => {
    lastGame = id;
    const content = await build(gameById(id));
    // The colour changes with the content, and not while the last game's page still shows.
    if (lastGame === id) for (const part of [view.bar, view.page]) part.dataset.accent = id;
    return content;
  });
  return { title: t(way), ...view };
}

/**
 * @param {{ screen: WayIn, game?: string }} route
 * @param {Build} build
 */
export async function showWay({ screen, game }, build) {
  const lifetime = new AbortController();
  const buildPage = (/** @type {AnyGame} */ it) => build(it, lifetime.signal);
  const { title, bar, page, refresh } = game
    ? ofOneGame(screen, gameById(game), buildPage)
    : ofEveryGame(screen, buildPage);
  const depth = layerCount();
  await refresh();
  // Back has been pressed meanwhile.
  if (layerCount() < depth) return null;
  const sheet = openPanel();
  sheet.signal.addEventListener('abort', () => lifetime.abort());
  sheet.element.dataset.way = screen;
  sheet.show(title, bar, page);
  return { sheet, refresh };
}
