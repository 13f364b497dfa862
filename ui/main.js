// Shows the home screen. The games and the play screen load once it is drawn.

import { report } from './app/errors.js';
import { setRouter } from './app/routes.js';
import { watchRequests } from './engine/client.js';
import { onNotices, webApp } from './engine/host.js';
import { loadGames } from './games/index.js';
import { dropBrowserHabits } from './kit/browser-habits.js';
/** @import { Route } from './app/route.js' */
import { showLoading } from './kit/dealing.js';
import { applyLanguage, applySettings } from './kit/preferences.js';
import { showIfSlow, showWorking } from './kit/working.js';
import { showEarlyScreen } from './shell/home.js';
import { reloadIfOnline } from './shell/loading.js';
import { showNotices } from './shell/notices.js';
import { openRoute } from './shell/router.js';
import { loadPlay } from './shell/routes.js';

/** By now the home screen is drawn, and nobody has chosen a game yet. */
const LOAD_THE_REST_MS = 100;
/** An engine that comes sooner is waited for, so that the screen is built once. */
const EARLY_HOME_MS = 300;

const loadTheRest = () => Promise.all([loadGames(), loadPlay()]).then(() => import('./shell/listeners.js'));
/** Nobody waits for this load. The first tap asks again, and reports a failure. */
const loadAhead = () => loadTheRest().catch(() => {});

/** The route that was last asked for. @type {Route | undefined} */
let wanted;

/**
 * A tap on the early home screen is kept until the engine has come. Of several, the last counts.
 * @param {Promise<unknown>} home
 * @param {Route} route
 */
async function openAfter(home, route) {
  const isEarly = document.querySelector('main[data-early]');
  wanted = route;
  const isStillWanted = () => route === wanted && !document.querySelector('main[data-screen=locked]');
  const rest = Promise.all([loadTheRest().catch(reloadIfOnline), home]);
  await (isEarly ? showLoading(rest) : showWorking(rest)).then(
    () => (!isEarly || isStillWanted() ? openRoute(route) : undefined),
    report,
  );
}

async function start() {
  watchRequests(showIfSlow);
  // Most players use the system's language, which can load while the engine starts.
  const language = applyLanguage();
  onNotices((notices) => language.then(() => showNotices(notices)));
  const home = openRoute({ screen: 'home' });
  setRouter((route) => (route.screen === 'home' ? openRoute(route) : openAfter(home, route)));
  // Only a first visit has no service worker, and so has to download the engine.
  if (webApp && !navigator.serviceWorker?.controller) {
    const isSlow = Promise.all([language, new Promise((resolve) => setTimeout(resolve, EARLY_HOME_MS))]);
    isSlow.then(() => {
      if (document.querySelector('main[data-screen]')) return;
      applySettings();
      showEarlyScreen();
      loadAhead();
    });
  }
  await home;
  setTimeout(loadAhead, LOAD_THE_REST_MS);
}

addEventListener(
  'contextmenu',
  (event) =>
    (event.target instanceof Element && event.target.matches('textarea, input:not([type])')) ||
    event.preventDefault(),
);
if (!webApp) dropBrowserHabits();
if (!document.querySelector('[data-screen=too-old]')) start();
