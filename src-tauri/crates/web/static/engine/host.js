// Replaces ui/engine/host.js in the web app, where the engine runs in a worker.

/** @import { AppRequest, Notice } from './types.js' */
/** @import { Message } from './worker.js' */
import { translator } from '../kit/language.js';

const t = translator({
  noWasm: [
    'this browser has WebAssembly turned off, or is too old for it.',
    '此浏览器关闭了 WebAssembly，或版本太旧。',
  ],
  stopped: [
    'the game engine stopped. Saved games are safe; please try again. ({detail})',
    '游戏引擎已停止。存档完好，请重试。（{detail}）',
  ],
  notLoaded: ['its files could not be loaded', '无法加载引擎文件'],
});

/** Milliseconds on, off, on. */
const VIBRATIONS = { tap: [12], success: [20, 60, 40], failure: [90] };

/** @type {Worker | null} */
let worker = null;
/**
 * The worker replies in the order that it was asked.
 * @type {{ resolve(reply: unknown): void, reject(error: unknown): void }[]}
 */
const waiting = [];
/** @type {((notices: Notice[]) => void)[]} */
const listeners = [];

/**
 * Worded when it is shown, because at the start the page has yet to choose its language.
 * @param {() => string} word
 */
const failure = (word) => ({
  kind: 'malformed',
  get detail() {
    return word();
  },
});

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
  worker?.terminate();
  worker = null;
  warnBeforeLeaving(false);
  const error = failure(() => t('stopped', { detail: detail || t('notLoaded') }));
  for (const { reject } of waiting.splice(0)) reject(error);
}

/** @param {Message} message */
function receive(message) {
  if ('Ok' in message) waiting.shift()?.resolve(message.Ok);
  else if ('Err' in message) waiting.shift()?.reject(message.Err);
  else if ('crash' in message) abandon(message.crash);
  else if ('isUnableToSave' in message) warnBeforeLeaving(message.isUnableToSave);
  else for (const listener of listeners) listener(message.notices);
}

function startWorker() {
  // This file is served as part of main.js, so addresses count from there.
  const started = new Worker(new URL('engine/worker.js', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }) => started === worker && receive(data);
  started.onerror = ({ message }) => started === worker && abandon(message);
  return started;
}

/**
 * Rejects with an `AppError`.
 * @param {AppRequest} request
 * @returns {Promise<unknown>}
 */
export async function send(request) {
  if (typeof WebAssembly !== 'object') throw failure(() => t('noWasm'));
  worker ??= startWorker();
  worker.postMessage(request);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** @param {(notices: Notice[]) => void} listener */
export function onNotices(listener) {
  listeners.push(listener);
}

/** A page cannot ask its own question before it closes: see `warnBeforeLeaving`. */
export function onClosing() {}

/** A browser is handed no `ninelives://` links. */
export function onLink() {}

/** A page cannot listen on the network. */
export const sync = null;

/** @param {keyof typeof VIBRATIONS} kind */
export function vibrate(kind) {
  navigator.vibrate?.(VIBRATIONS[kind]);
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<boolean>} whether it is known to be saved
 */
export async function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // The browser tells the player how the download went, and does not tell the page.
  return false;
}
