// Answers the page's requests, off the page's thread.

/** @import { Answer, Asked, ForSolver, News } from './engine.js' */
/** @import { Entry } from './store.js' */
/** @import { SyncCommand } from './types.js' */
import init from './core.js';
import { Engine } from './engine.js';
import { announceLife } from './life.js';

/**
 * @typedef {({ id: number } & (Answer | ForSolver)) | News | { crash: string } | { life: string }
 *   | { wantsUnsaved: MessagePort }} Message
 */

/** @param {Message} message */
const tell = (message) => postMessage(message, { transfer: 'call' in message ? [message.call.port] : [] });

/** @returns {Promise<Entry[]>} */
function askForUnsaved() {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wantsUnsaved: port2 }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @type {Engine | null} */
let engine = null;
/** A crash with no detail means that the download failed. @type {Promise<unknown>} */
let queue = init().catch((error) => Promise.reject(error instanceof TypeError ? '' : error));

/** @param {{ id: number } & (Asked | { solved: string } | { sync: SyncCommand }) | 'resume'} message */
async function answer(message) {
  if (message === 'resume') return engine?.resumeSync();
  const { id } = message;
  engine ??= await Engine.start(tell, askForUnsaved);
  if (!engine) tell({ id, Err: { kind: 'locked' } });
  else if ('sync' in message) tell({ id, ...(await engine.sync(message.sync)) });
  else if ('solved' in message) tell({ id, ...(await engine.finish(id, message.solved)) });
  else tell({ id, ...(await engine.answer(message)) });
}

addEventListener('message', ({ data }) => {
  queue = queue.then(() => answer(data));
});
// Unlike a thrown error, a rejection does not reach the page by itself.
addEventListener('unhandledrejection', ({ reason }) => tell({ crash: String(reason) }));
announceLife();
