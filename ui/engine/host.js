// The only file that knows the page runs in Tauri.

/** @import { AppRequest, FileRequest, Notice, SceneUpdate, SyncCommand, SyncStatus } from './types.js' */

export { webAddress } from './web-address.js';

/** @type {import('./web-app-types.js').WebApp | null} */
export const webApp = null;

const PART_BYTES = 2 ** 19;

/**
 * @typedef {object} Tauri
 * @property {{ invoke(command: string, args: object): Promise<unknown> }} core
 * @property {{ listen<Payload>(name: string, handler: (event: { payload: Payload }) => void): Promise<unknown> }} event
 */
const tauri = /** @type {Tauri} */ (Reflect.get(window, '__TAURI__'));

/**
 * Rejects with an `AppError`.
 * @param {AppRequest} request
 */
export function send(request) {
  return tauri.core.invoke('request', { request });
}

/**
 * In parts, so that the page never holds a large file whole.
 * @param {FileRequest} request
 * @param {Blob} file
 */
export async function sendFile(request, file) {
  await tauri.core.invoke('file_part', new Uint8Array());
  for (let start = 0; start < file.size; start += PART_BYTES)
    await tauri.core.invoke('file_part', await file.slice(start, start + PART_BYTES).arrayBuffer());
  return tauri.core.invoke('open_file', { request });
}

/** @param {(notices: Notice[]) => void} listener */
export function onNotices(listener) {
  tauri.event.listen('notices', (/** @type {{ payload: Notice[] }} */ event) => listener(event.payload));
}

/** @type {Set<(update: SceneUpdate) => void>} */
const sceneListeners = new Set();
let hearsScenes = false;

/**
 * Hands over each scene that the engine sends without being asked, until `signal` aborts.
 * @param {(update: SceneUpdate) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onScene(listener, signal) {
  if (signal?.aborted) return;
  sceneListeners.add(listener);
  signal?.addEventListener('abort', () => sceneListeners.delete(listener));
  // One subscription serves all listeners, because the page has no permission to end one.
  if (hearsScenes) return;
  hearsScenes = true;
  tauri.event.listen('scene', (/** @type {{ payload: SceneUpdate }} */ { payload }) => {
    for (const listener of sceneListeners) listener(payload);
  });
}

/**
 * The player has tried to close the window, and it stays open because some changes cannot be saved.
 * Unless `ask` succeeds, the host assumes that the page has hung and allows the next close.
 * @param {(notices: Notice[], closeAnyway: () => void) => Promise<void>} ask
 */
export function onClosing(ask) {
  const answer = (/** @type {boolean} */ close) => tauri.core.invoke('answer_close', { close });
  tauri.event.listen('closing', async (/** @type {{ payload: Notice[] }} */ { payload }) => {
    await ask(payload, () => answer(true));
    answer(false);
  });
}

/**
 * Only the web app ever needs to reload itself.
 * @param {import('./web-app-types.js').Reloadable} _page
 */
export function allowReloads(_page) {}

/**
 * Hands over the link that the app was opened with, and each one after it.
 * @param {(link: string) => void} listener
 */
export function onLink(listener) {
  const take = () => tauri.core.invoke('take_link', {}).then((link) => link && listener(String(link)));
  tauri.event.listen('link', take).then(take);
}

/**
 * Hands over each file that is dropped on the window. The promise rejects if it cannot be read.
 * @param {(content: Promise<Blob | string>) => void} listener
 */
export function onBrought(listener) {
  const take = async () =>
    new Blob([/** @type {ArrayBuffer} */ (await tauri.core.invoke('take_dropped', {}))]);
  tauri.event.listen('dropped', () => listener(take()));
}

/** @param {Uint8Array<ArrayBuffer>} grey a square picture, a byte to a pixel */
export const readQr = (grey) =>
  /** @type {Promise<string | null | undefined>} */ (tauri.core.invoke('read_qr', grey));

/** @type {Set<(status: SyncStatus) => void>} */
const syncListeners = new Set();
let hearsSync = false;

/** Subscribed only for the first listener, so that it does not slow the launch. */
function hearSync() {
  if (hearsSync) return;
  hearsSync = true;
  tauri.event.listen('sync', (/** @type {{ payload: SyncStatus }} */ { payload }) => {
    for (const listener of syncListeners) listener(payload);
  });
}

/**
 * `null` on a host that cannot sync.
 * @type {{ send(command: SyncCommand): Promise<SyncStatus>, listen(listener: (status: SyncStatus) => void, signal?: AbortSignal): void } | null}
 */
export const sync = {
  send: (command) => /** @type {Promise<SyncStatus>} */ (tauri.core.invoke('sync', { command })),
  listen(listener, signal) {
    hearSync();
    syncListeners.add(listener);
    signal?.addEventListener('abort', () => syncListeners.delete(listener));
  },
};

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
  // A tablet may have no vibration motor. That is not worth reporting.
  played.catch(() => {});
}

/**
 * Rejects with `'full'`, `'denied'` or `'other'`.
 * @param {string} name
 * @param {string | number[]} content a text, or bytes
 * @returns {Promise<'saved' | 'cancelled' | 'unknown'>}
 */
export async function saveFile(name, content) {
  return (await tauri.core.invoke('save_file', { name, content })) ? 'saved' : 'cancelled';
}
