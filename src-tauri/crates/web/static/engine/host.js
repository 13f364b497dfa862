// Replaces ui/engine/host.js in the web app, where the engine runs in a worker.

/** @import { AppRequest, FileRequest, Notice, SyncCommand, SyncStatus } from './types.js' */
/** @import { ForSolver } from './engine.js' */
/** @import { Message } from './worker.js' */
import { openDataChannel } from './data-channel.js';

export { webApp } from './web-app.js';

/** Where links to this app point. @type {string | null} */
export const webAddress = new URL('./', location.href).href;

/** Milliseconds on, off, on. */
const VIBRATIONS = { tap: [12], success: [20, 60, 40], failure: [90] };

/** @type {Worker | null} */
let worker = null;
/** Started for the first question. @type {Worker | null} */
let solver = null;
let requests = 0;
/** @type {Map<number, { resolve(reply: unknown): void, reject(error: unknown): void }>} */
const waiting = new Map();
/** @type {((notices: Notice[]) => void)[]} */
const listeners = [];
/** @type {Set<(status: SyncStatus) => void>} */
const syncListeners = new Set();
/** @type {((link: string) => void) | null} */
let linkListener = null;
let hasAnswered = false;

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/**
 * The browser asks, in its own words. The listener is there only while it is needed, because it can
 * keep the page out of the back-forward cache.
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
  for (const stopped of [worker, solver]) stopped?.terminate();
  [worker, solver] = [null, null];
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

/** @param {Message | { id: number, solved: string }} message */
function receive(message) {
  if ('crash' in message) abandon(message.crash);
  else if ('isUnableToSave' in message) warnBeforeLeaving(message.isUnableToSave);
  else if ('notices' in message) for (const listener of listeners) listener(message.notices);
  else if ('status' in message) for (const listener of syncListeners) listener(message.status);
  else if ('call' in message) openDataChannel(message.call);
  else if ('solved' in message) worker?.postMessage(message);
  else if ('Task' in message) askSolver(message);
  else {
    const asked = waiting.get(message.id);
    waiting.delete(message.id);
    if (!('Ok' in message)) return asked?.reject(message.Err);
    asked?.resolve(message.Ok);
    hasAnswered = true;
    takeLink();
  }
}

/**
 * A search cannot be interrupted, so work that is no longer wanted is ended with its worker.
 * @param {{ id: number } & ForSolver} task
 */
function askSolver(task) {
  for (const id of task.unwanted) receive({ id, Err: { kind: 'stale' } });
  if (task.unwanted.length > 0) solver?.terminate();
  if (task.unwanted.length > 0 || !solver) solver = startWorker('solver');
  solver.postMessage(task);
}

/** @param {'worker' | 'solver'} name */
function startWorker(name) {
  // This file is served as part of main.js, so addresses count from there.
  const started = new Worker(new URL(`engine/${name}.js`, import.meta.url), { type: 'module' });
  const isCurrent = () => started === worker || started === solver;
  started.onmessage = ({ data }) => isCurrent() && receive(data);
  started.onerror = ({ message }) => isCurrent() && abandon(message);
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
  worker ??= startWorker('worker');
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

/** A page cannot ask its own question before it closes: see `warnBeforeLeaving`. */
export function onClosing() {}

/**
 * A link's code stays in the address until the engine can open it, as another tab may hold the saves.
 * It is then removed, so that a reload does not open it again.
 */
function takeLink() {
  const { hash, pathname, search } = location;
  if (!hasAnswered || !linkListener || !/9LVS|^#pair\//i.test(hash)) return;
  history.replaceState(history.state, '', pathname + search);
  linkListener(hash);
}

/** @param {(link: string) => void} listener */
export function onLink(listener) {
  linkListener = listener;
  addEventListener('hashchange', takeLink);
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
 * @param {string} text
 * @returns {Promise<'saved' | 'cancelled' | 'unknown'>}
 */
export async function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // The browser tells the player how the download went, and does not tell the page.
  return 'unknown';
}
