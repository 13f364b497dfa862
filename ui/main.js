/** @import { AnyCommand, AnyGame } from './games/game.js' */
import { askApp } from './engine/client.js';
import { onLink, onNotices, sync } from './engine/host.js';
import { gameById, loadGames } from './games/index.js';
import { preventIdleFlings } from './kit/flings.js';
import { closeLayers, openLayer } from './kit/layers.js';
import { settingsEvents } from './kit/preferences.js';
import { showBlocked } from './screens/blocked.js';
import { applySettings } from './screens/configure.js';
import { report } from './screens/errors.js';
import { showHome } from './screens/home.js';
import { navigation } from './screens/navigation.js';
import { showNotices } from './screens/notices.js';

/** @type {AnyGame | null} */
let playing = null;
let leaveGame = () => {};

/** By now the home screen is drawn, and the rest can load before anyone has chosen a game. */
const PRELOAD_MS = 200;

const loadPlay = async () => (await Promise.all([import('./screens/play.js'), loadGames()]))[0];

/**
 * @param {AnyGame} game
 * @param {AnyCommand} command
 */
async function play(game, command) {
  const screen = await loadPlay().catch(report);
  if (playing !== game) return;
  if (screen) screen.showPlay(game, command, leaveGame);
  else leaveGame();
}

/** @param {string} link */
async function followLink(link) {
  const [{ openLink }] = await Promise.all([import('./sharing/redeem.js'), loadPlay()]);
  openLink(link);
}

async function goHome() {
  playing = null;
  try {
    const home = await askApp({ type: 'home' });
    applySettings(home.settings);
    showNotices(home.notices);
    if (!playing) showHome(home.games, openGame);
  } catch (thrown) {
    applySettings();
    showBlocked(thrown, goHome);
  }
}

/** @param {AnyGame} game */
function openGame(game) {
  if (playing) return;
  playing = game;
  leaveGame = openLayer(goHome);
  play(game, { type: 'open' });
}

navigation.addEventListener('table', (event) => {
  const game = gameById(/** @type {CustomEvent<string>} */ (event).detail);
  closeLayers();
  openGame(game);
});

const refreshHome = () => playing || goHome();
navigation.addEventListener('progress', refreshHome);
sync?.listen(({ activity }) => {
  if (activity.kind === 'done' && activity.added.games + activity.added.underWay + activity.added.removed > 0)
    refreshHome();
});

// Every screen is built in one language, so a new language builds it again.
settingsEvents.addEventListener('language', () => {
  showNotices();
  if (playing) play(playing, { type: 'pause' });
  else goHome();
});

const suspend = () => askApp({ type: 'suspend' }).catch(() => {});
document.addEventListener('visibilitychange', () => document.hidden && suspend());
addEventListener('pagehide', suspend);
preventIdleFlings();
addEventListener(
  'contextmenu',
  (event) =>
    (event.target instanceof Element && event.target.matches('textarea, input:not([type])')) ||
    event.preventDefault(),
);

if (!document.querySelector('[data-screen=too-old]')) {
  onNotices(showNotices);
  goHome().then(() => {
    onLink(followLink);
    setTimeout(() => loadPlay().catch(report), PRELOAD_MS);
  });
}
