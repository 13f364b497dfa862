// Shows what a route asks for. The screen is home, a game or a meeting with a friend, and panels open over it.

/** @import { AnyCommand, AnyGame } from '../app/game.js' */
/** @import { Route } from '../app/route.js' */
import { dayOf } from '../app/dates.js';
import { report } from '../app/errors.js';
import { askApp, askLive } from '../engine/client.js';
import { gameById } from '../games/index.js';
import { closeLayers, openLayer } from '../kit/layers.js';
import { applyLanguage, applySettings } from '../kit/preferences.js';
import { showWorking } from '../kit/working.js';
import { showBlocked } from './blocked.js';
import { showHome } from './home.js';
import { loadLive, loadPanel, loadPlay } from './routes.js';

/** The game on the screen, or `null` at home. @type {AnyGame | null} */
export let playing = null;
let leaveGame = () => {};
let isLive = false;

export const isAtHome = () => !playing && !isLive;
/** Whether the screen could be built again unnoticed. */
export const canRest = () => !isLive && !playing?.realTime;

async function goHome() {
  [playing, isLive] = [null, false];
  try {
    const home = await askApp({ type: 'home', today: dayOf(new Date()) });
    if (!isAtHome()) return;
    await applyLanguage(home.settings);
    if (!isAtHome()) return;
    applySettings(home.settings);
    showHome(home);
  } catch (thrown) {
    await applyLanguage();
    applySettings();
    showBlocked(thrown, goHome);
  }
}

/** @param {{ game: string, command?: AnyCommand }} route */
async function play({ game, command = { type: 'open' } }) {
  const { showPlay } = await loadPlay();
  // The panels stay until the new board is there, so that the old one is not uncovered.
  if (playing?.id === game) return showPlay(playing, command, leaveGame).then(() => closeLayers(1));
  closeLayers();
  playing = gameById(game);
  leaveGame = openLayer(goHome);
  await showPlay(playing, command, leaveGame);
}

async function meetFriend() {
  const { showLive } = await loadLive();
  if (isLive) return closeLayers(1);
  closeLayers();
  isLive = true;
  leaveGame = openLayer(() => {
    askLive({ type: 'leave' }).catch(report);
    goHome();
  });
  showLive(leaveGame);
}

/** Builds the screen again, and leaves the panels over it. */
export async function rebuildScreen() {
  if (playing) (await loadPlay()).showPlay(playing, { type: 'pause' }, leaveGame);
  else if (isLive) (await loadLive()).showLive(leaveGame);
  else goHome();
}

/** The panel that was last asked for. One that is still loading by then is no longer wanted. @type {Route | undefined} */
let lastPanel;

/** @param {Route} route */
async function show(route) {
  if (route.screen === 'home') return isAtHome() ? goHome() : leaveGame();
  if (route.screen === 'live') return meetFriend();
  if (route.screen === 'play') return play(route);
  lastPanel = route;
  const panel = await loadPanel(route.screen);
  if (lastPanel === route) await panel.show(route);
}

/** The screens that are being opened, so that a double tap opens one once. @type {Set<string>} */
const opening = new Set();

/** @param {Route} route */
export async function openRoute(route) {
  const name = `${route.screen} ${'game' in route && route.game}`;
  if (opening.has(name)) return;
  opening.add(name);
  await showWorking(show(route)).catch(report);
  opening.delete(name);
}
