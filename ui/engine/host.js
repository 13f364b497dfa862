// The only file that knows the page runs in Tauri.

/** @import { AppRequest, Notice } from './types.js' */

/**
 * @typedef {object} Tauri
 * @property {{ invoke(command: string, args: object): Promise<unknown> }} core
 * @property {{ listen(name: string, handler: (event: { payload: Notice[] }) => void): Promise<unknown> }} event
 */
const tauri = /** @type {Tauri} */ (Reflect.get(window, '__TAURI__'));

/**
 * Rejects with an `AppError`.
 * @param {AppRequest} request
 */
export function send(request) {
  return tauri.core.invoke('request', { request });
}

/** @param {(notices: Notice[]) => void} listener */
export function onNotices(listener) {
  tauri.event.listen('notices', (event) => listener(event.payload));
}

/**
 * Does nothing on a computer, where the plugin is left out.
 * @param {'tap' | 'success' | 'failure'} kind
 */
export function vibrate(kind) {
  if (!('haptics' in tauri)) return;
  const played =
    kind === 'tap'
      ? tauri.core.invoke('plugin:haptics|impact_feedback', { style: 'light' })
      : tauri.core.invoke('plugin:haptics|notification_feedback', {
          type: kind === 'success' ? 'success' : 'error',
        });
  // A tablet may have no motor, which is nothing to tell the player.
  played.catch(() => {});
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<boolean>} whether it is known to be saved
 */
export async function saveFile(name, text) {
  return (await tauri.core.invoke('save_file', { name, text })) === true;
}
