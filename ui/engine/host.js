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
