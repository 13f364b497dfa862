/** @import { AnyGame } from './games/game.js' */
import { asAppError, askApp } from './engine/client.js';
import { onNotices } from './engine/host.js';
import { openLayer } from './kit/layers.js';
import { showBlocked } from './screens/blocked.js';
import { showHome } from './screens/home.js';
import { showNotices } from './screens/notices.js';
import { showPlay } from './screens/play.js';
import { applySettings, settingsEvents } from './screens/settings.js';

/** @type {AnyGame | null} */
let playing = null;
let leaveGame = () => {};

async function goHome() {
  playing = null;
  try {
    const home = await askApp({ type: 'home' });
    applySettings(home.settings);
    showNotices(home.notices);
    if (!playing) showHome(home.games, openGame);
  } catch (thrown) {
    applySettings();
    showBlocked(asAppError(thrown), goHome);
  }
}

/** @param {AnyGame} game */
function openGame(game) {
  if (playing) return;
  playing = game;
  leaveGame = openLayer(goHome);
  showPlay(game, { type: 'open' }, leaveGame);
}

// Every screen is built in one language, so a new language builds it again.
settingsEvents.addEventListener('language', () => {
  showNotices();
  if (playing) showPlay(playing, { type: 'pause' }, leaveGame);
  else goHome();
});

const suspend = () => askApp({ type: 'suspend' }).catch(() => {});
document.addEventListener('visibilitychange', () => document.hidden && suspend());
addEventListener('pagehide', suspend);
addEventListener(
  'contextmenu',
  (event) => event.target instanceof HTMLInputElement || event.preventDefault(),
);

if (!document.querySelector('[data-screen=too-old]')) {
  onNotices(showNotices);
  goHome();
}
