// Replaces ui/engine/host.js in the web app, where the engine runs in a worker.

/** @import { AppRequest, FileRequest, Notice, SceneUpdate, SyncCommand, SyncStatus } from './types.js' */
/** @import { Reloadable } from './web-app-types.js' */
/** @import { Message } from './worker.js' */
import { openDataChannel } from './data-channel.js';
import { watchLife } from './life.js';
import { takeShared } from './shared.js';
import { SolverWorker } from './solver-worker.js';
import { keepPlace, keepUnsaved, readUnsaved, takePlace } from './unsaved.js';

export { webApp } from './web-app.js';

/** Where links to this app point. @type {string | null} */
export const webAddress = new URL('./', location.href).href;

/** Milliseconds on, off, on. */
const VIBRATIONS = { tap: [12], success: [20, 60, 40], failure: [90] };

/** @type {Worker | null} */
let worker = null;
/** Aborts when the worker is abandoned. */
let workerLife = new AbortController();
/** Higher than any serial that an earlier worker has given. */
let firstSerial = 0;
const solver = new SolverWorker((solved) => worker?.postMessage(solved), refuse);
let requests = 0;
/** @type {Map<number, { resolve(reply: unknown): void, reject(error: unknown): void }>} */
const waiting = new Map();
/** @type {((notices: Notice[]) => void)[]} */
const listeners = [];
/** @type {Set<(status: SyncStatus) => void>} */
const syncListeners = new Set();
/** @type {Set<(update: SceneUpdate) => void>} */
const sceneListeners = new Set();
/** @type {((link: string) => void) | null} */
let linkListener = null;
/** @type {(content: Promise<Blob | string>) => void} */
let broughtListener = () => {};
let hasAnswered = false;
/** Only a reload will bring storage back, and every unsaved document has been kept where it survives one. */
let mayReload = false;
let isReloading = false;
/** @type {Reloadable | undefined} */
let page;
/** The fragment of the latest URL, until it has been opened as a link. */
let fragment = '';

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/**
 * Makes the browser ask before the page is left. The listener is removed when it is not needed,
 * because it can keep the page out of the back-forward cache.
 * @param {boolean} isNeeded
 */
function warnBeforeLeaving(isNeeded) {
  if (isNeeded) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
}

/**
 * Ending the worker frees its lock, so the next request starts a new one from the saves.
 * @param {string} [detail] a worker that failed to load gives none
 */
function abandon(detail) {
  console.error('The engine stopped:', detail);
  worker?.terminate();
  worker = null;
  solver.stop(null);
  workerLife.abort();
  workerLife = new AbortController();
  firstSerial += 2 ** 32;
  warnBeforeLeaving(false);
  for (const { reject } of waiting.values()) reject({ kind: detail ? 'engineStopped' : 'engineMissing' });
  waiting.clear();
}

// Safari keeps a page that was left, for its Back button. That page's worker would keep the lock on the
// saves, and shut the next visit out.
addEventListener('pagehide', ({ persisted }) => {
  if (persisted) worker?.terminate();
});
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

/** A pairing link may open in a new tab, but only the tab that shows the other code can use it. */
const otherTabs = new BroadcastChannel(`ninelives ${webAddress}`);
otherTabs.onmessage = ({ data }) => {
  fragment = hasAnswered ? data : fragment;
  takeLink();
};

/** @param {number} id @param {any} error */
function refuse(id, error) {
  if (error?.kind === 'locked' && /^#(pair|friend)\//i.test(location.hash)) {
    otherTabs.postMessage(location.hash);
    history.replaceState(history.state, '', location.pathname + location.search);
    return refuse(id, { kind: 'linkPassedOn' });
  }
  waiting.get(id)?.reject(error);
  waiting.delete(id);
}

/**
 * The page keeps the scene or sync status with the highest serial, but each new worker counts from 0.
 * @template {{ serial: number }} Numbered
 * @param {Numbered} numbered
 * @returns {Numbered}
 */
const inOrder = (numbered) => ({ ...numbered, serial: firstSerial + numbered.serial });

/**
 * @param {unknown} reply
 * @returns {reply is { serial: number }} true of a scene and of a sync status
 */
const hasSerial = (reply) => typeof reply === 'object' && reply !== null && 'serial' in reply;

/** @param {SceneUpdate} update */
function passOnScene({ game, scene }) {
  for (const listener of sceneListeners) listener({ game, scene: inOrder(scene) });
}

async function reloadIfCalm() {
  if (isReloading || typeof page?.place() !== 'string') return;
  // `suspend` tries another save, which sets `mayReload` again if a reload is still needed and
  // safe.
  [isReloading, mayReload] = [true, false];
  await send({ type: 'suspend' }).catch(() => {});
  const place = page.place();
  isReloading = mayReload && place !== null;
  if (!isReloading) return;
  keepPlace(place ?? '');
  warnBeforeLeaving(false);
  location.reload();
}

/** @param {{ unsaved: import('./store.js').Entry[], needsReload: boolean }} news */
function holdUnsaved({ unsaved, needsReload }) {
  mayReload = keepUnsaved(unsaved) && needsReload;
  // If the page is too busy to reload now, the next failed save tries again.
  if (mayReload) reloadIfCalm();
}

/** @param {Reloadable} reloadable */
export function allowReloads(reloadable) {
  page = reloadable;
  const place = takePlace();
  if (place) page.goBackTo(place);
}

/**
 * @param {Message} message
 * @param {Worker} from
 */
function receive(message, from) {
  if ('crash' in message) abandon(message.crash);
  else if ('life' in message) watchLife(message.life, () => from === worker && abandon('its worker ended'));
  else if ('wantsUnsaved' in message) message.wantsUnsaved.postMessage(readUnsaved());
  else if ('unsaved' in message) holdUnsaved(message);
  else if ('stopped' in message) solver.drop(message.stopped);
  else if ('isUnableToSave' in message) warnBeforeLeaving(message.isUnableToSave);
  else if ('notices' in message) for (const listener of listeners) listener(message.notices);
  else if ('status' in message) for (const listener of syncListeners) listener(inOrder(message.status));
  else if ('update' in message) passOnScene(message.update);
  else if ('call' in message) openDataChannel(message.call, workerLife.signal);
  else if ('Task' in message) solver.ask(message);
  else if ('Err' in message) refuse(message.id, message.Err);
  else {
    waiting.get(message.id)?.resolve(hasSerial(message.Ok) ? inOrder(message.Ok) : message.Ok);
    waiting.delete(message.id);
    if (!hasAnswered) dispatchEvent(new Event('engineanswered'));
    hasAnswered = true;
    takeLink();
  }
}

function startWorker() {
  // This file is bundled into main.js, so the URL is relative to that.
  const started = new Worker(new URL('engine/worker.js', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }) => started === worker && receive(data, started);
  started.onerror = ({ message }) => started === worker && abandon(message);
  return started;
}

/**
 * Rejects with an `AppError`.
 * @param {{ request: AppRequest | FileRequest, file?: Blob } | { sync: SyncCommand }} message
 * @returns {Promise<unknown>}
 */
async function ask(message) {
  if (typeof WebAssembly !== 'object') throw { kind: 'noWasm' };
  const id = ++requests;
  worker ??= startWorker();
  worker.postMessage({ id, ...message });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/**
 * @param {AppRequest | FileRequest} request
 * @param {Blob} [file]
 */
export const send = (request, file) => ask({ request, file });

export const sendFile = send;

/** @param {(notices: Notice[]) => void} listener */
export function onNotices(listener) {
  listeners.push(listener);
}

/**
 * Hands over each scene that the engine sends without being asked, until `signal` aborts.
 * @param {(update: SceneUpdate) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onScene(listener, signal) {
  if (signal?.aborted) return;
  sceneListeners.add(listener);
  signal?.addEventListener('abort', () => sceneListeners.delete(listener));
}

/** A page cannot ask its own question before it closes: see `warnBeforeLeaving`. */
export function onClosing() {}

/**
 * Hands over what came through the share sheet. A browser gives a dropped file to the page itself.
 * @param {(content: Promise<Blob | string>) => void} listener
 */
export function onBrought(listener) {
  broughtListener = listener;
}

/** @type {Worker | undefined} */
let scanner;

/**
 * @param {Uint8Array<ArrayBuffer>} grey a square picture, a byte to a pixel
 * @returns {Promise<string | null | undefined>}
 */
export function readQr(grey) {
  const { port1, port2 } = new MessageChannel();
  scanner ??= new Worker(new URL('engine/scanner.js', import.meta.url), { type: 'module' });
  scanner.postMessage(grey, [port2, grey.buffer]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    /** @type {Worker} */ (scanner).onerror = () => {
      scanner = undefined;
      reject({ kind: 'engineMissing' });
    };
  });
}

/**
 * A link's code stays in the address until the engine can open it, as another tab may hold the saves.
 * It is then removed, so that a reload does not open it again.
 */
function takeLink() {
  if (
    !hasAnswered ||
    !linkListener ||
    !/9LVS|^#(pair\/|friend\/|daily\/|play\/|bring|shared$)/i.test(fragment)
  )
    return;
  history.replaceState(history.state, '', location.pathname + location.search);
  if (fragment === '#shared') broughtListener(takeShared());
  else linkListener(fragment);
  fragment = '';
}

/** @param {(link: string) => void} listener */
export function onLink(listener) {
  linkListener = listener;
  fragment = location.hash;
  addEventListener('hashchange', ({ newURL }) => {
    fragment = new URL(newURL).hash || fragment;
    takeLink();
  });
  takeLink();
}

/** `null` in a browser without WebRTC. */
export const sync =
  typeof RTCPeerConnection !== 'function'
    ? null
    : {
        send: (/** @type {SyncCommand} */ command) =>
          /** @type {Promise<SyncStatus>} */ (ask({ sync: command })),
        /**
         * @param {(status: SyncStatus) => void} listener
         * @param {AbortSignal} [signal]
         */
        listen(listener, signal) {
          syncListeners.add(listener);
          signal?.addEventListener('abort', () => syncListeners.delete(listener));
        },
      };

document.addEventListener('visibilitychange', () => document.hidden || worker?.postMessage('resume'));

/** @param {keyof typeof VIBRATIONS} kind */
export function vibrate(kind) {
  navigator.vibrate?.(VIBRATIONS[kind]);
}

/**
 * @param {string} name
 * @param {string | number[]} content a text, or bytes
 * @returns {Promise<'saved' | 'cancelled' | 'unknown'>}
 */
export async function saveFile(name, content) {
  const part = typeof content === 'string' ? content : new Uint8Array(content);
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // The browser tells the player how the download went, and does not tell the page.
  return 'unknown';
}
