// Who draws each panel. A module is loaded when its route is first opened, and a feature's `style.css` with it.

/** @import { Route, RouteTo } from '../app/route.js' */
import { feature, reloadIfOnline } from './loading.js';

/** @type {{ [Screen in Exclude<Route['screen'], 'home' | 'play' | 'live'>]: () => Promise<{ show(route: RouteTo<Screen>): unknown }> }} */
const PANELS = {
  settings: () => import('./settings.js'),
  addToHomeScreen: () => import('./add-to-home-screen.js'),
  setup: feature('play', () => import('../features/play/setup.js')),
  journey: feature('play', () => import('../features/play/journey.js')),
  replay: feature('replay', () => import('../features/replay/panel.js')),
  position: () => import('../games/mines/position.js'),
  preview: () => import('../games/mines/preview.js'),
  learn: feature('learn', () => import('../features/learn/overview.js')),
  puzzle: feature('learn', () => import('../features/learn/puzzle.js')),
  together: feature('together', () => import('../features/together/door.js')),
  challenge: feature('together', () => import('../features/together/challenge.js')),
  comparison: feature('together', () => import('../features/together/comparison.js')),
  progress: feature('progress', () => import('../features/progress/overview.js')),
  history: feature('progress', () => import('../features/progress/history.js')),
  deleted: feature('progress', () => import('../features/progress/deleted.js')),
  daily: feature('progress', () => import('../features/progress/daily.js')),
  code: feature('sharing', () => import('../features/sharing/open.js')),
  share: feature('sharing', () => import('../features/sharing/share.js')),
  sync: feature('sync', () => import('../features/sync/devices.js')),
  connect: feature('sync', () => import('../features/sync/connect.js')),
  scan: feature('sync', () => import('../features/sync/scan.js')),
  pair: feature('sync', () => import('../features/sync/pairing-link.js')),
  importBackup: feature('sync', () => import('../features/sync/import-backup.js')),
  bringProgress: feature('sync', () => import('../features/sync/bring-progress.js')),
  realBrowser: feature('sync', () => import('../features/sync/real-browser.js')),
};

/**
 * @param {keyof typeof PANELS} screen
 * @returns {Promise<{ show(route: any): unknown }>}
 */
export const loadPanel = (screen) => PANELS[screen]().catch(reloadIfOnline);

export const loadPlay = feature('play', () => import('../features/play/screen.js'));

export const loadLive = feature('play', () => import('../features/play/live/screen.js'));
