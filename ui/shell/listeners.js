// What the shell follows for as long as the app runs: the date, sync, links, and the page's own life.

import { dayOf, msUntilTomorrow } from '../app/dates.js';
import { openLink } from '../app/links.js';
import { progressEvents } from '../app/progress-events.js';
import { open } from '../app/routes.js';
import { askApp } from '../engine/client.js';
import { allowReloads, onClosing, onLink, sync, webApp } from '../engine/host.js';
import { topSheet } from '../kit/dom.js';
import { preventIdleFlings } from '../kit/flings.js';
import { showFocusForKeys } from '../kit/focus.js';
import { settingsEvents } from '../kit/preferences.js';
import { ignoreEarlyPresses } from '../kit/settling.js';
import { wakeSound } from '../kit/sound.js';
import { showNotices } from './notices.js';
import { takePastesAndDrops } from './paste-and-drop.js';
import { canRest, isAtHome, playing, rebuildScreen } from './router.js';

/** A player who has touched nothing for this long is between moves. */
const CALM_MS = 1500;

const refreshHome = () => isAtHome() && rebuildScreen();
progressEvents.addEventListener('change', refreshHome);
webApp?.onUpdate(refreshHome);

let shownDay = dayOf(new Date());
let midnight = 0;
/** The home screen shows today's boards. */
function followTheDate() {
  if (shownDay !== dayOf(new Date())) refreshHome();
  shownDay = dayOf(new Date());
  clearTimeout(midnight);
  midnight = setTimeout(followTheDate, msUntilTomorrow());
}
followTheDate();
// A timer does not run while the device sleeps.
document.addEventListener('visibilitychange', followTheDate);

let lastActivity = '';
sync?.listen(({ activity }) => {
  const isNews = lastActivity !== JSON.stringify(activity);
  lastActivity = JSON.stringify(activity);
  // A sync that broke off may have brought something too.
  const mayHaveAdded =
    activity.kind === 'done' ? Object.values(activity.added).some(Boolean) : activity.kind === 'failed';
  if (isNews && mayHaveAdded) refreshHome();
});

// Every screen is built in one language, so a new language builds it again.
settingsEvents.addEventListener('language', () => {
  showNotices();
  rebuildScreen();
});

const suspend = () => askApp({ type: 'suspend' }).catch(() => {});
document.addEventListener('visibilitychange', () => document.hidden && suspend());
addEventListener('pagehide', suspend);

let inputAt = 0;
/** @param {Event} event */
function noteInput({ timeStamp }) {
  inputAt = timeStamp;
}
for (const type of ['pointerdown', 'pointerup', 'keydown'])
  addEventListener(type, noteInput, { capture: true, passive: true });
const isCalm = () => performance.now() - inputAt > CALM_MS && !topSheet() && canRest();
allowReloads({
  place: () => (isCalm() ? (playing?.id ?? '') : null),
  goBackTo: (game) => open({ screen: 'play', game, command: { type: 'resume' } }),
});

// Opening the audio device holds up the page. While a finger is down on a card, nothing else moves.
addEventListener(
  'pointerdown',
  ({ target }) => target instanceof Element && target.closest('.card') && wakeSound(),
);

ignoreEarlyPresses();
preventIdleFlings();
showFocusForKeys();
takePastesAndDrops();
onClosing(async (notices, close) => (await import('./closing.js')).askBeforeClosing(notices, close));
onLink(openLink);
