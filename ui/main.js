// Shows the home screen. The games and the other screens load once it is drawn.

import { askApp } from './engine/client.js';
import { onNotices } from './engine/host.js';
import { loadGames } from './games/index.js';
import { translator } from './kit/language.js';
import { settingsEvents } from './kit/preferences.js';
import { dayOf } from './progress/dates.js';
import { showHome } from './screens/home.js';
import { showNotices } from './screens/notices.js';

const t = translator('common');

/** By now the home screen is drawn, and nobody has chosen a game yet. */
const LOAD_THE_REST_MS = 100;

const loadTheRest = () => loadGames().then(() => import('./screens/flow.js'));

async function start() {
  const answer = askApp({ type: 'home', today: dayOf(new Date()) });
  onNotices(showNotices);
  try {
    showHome(await answer, {
      openGame: async (id, command) => (await loadTheRest()).openGame(id, command),
      playDaily: async (id) => (await loadTheRest()).playDaily(id),
      openPanel: async (name) => (await loadTheRest()).openPanel(name),
    });
    setTimeout(loadTheRest, LOAD_THE_REST_MS);
  } catch (thrown) {
    (await loadTheRest()).block(thrown);
  }
}

settingsEvents.addEventListener('change', () => {
  document.title = t('appName');
});
addEventListener(
  'contextmenu',
  (event) =>
    (event.target instanceof Element && event.target.matches('textarea, input:not([type])')) ||
    event.preventDefault(),
);

if (!document.querySelector('[data-screen=too-old]')) start();
