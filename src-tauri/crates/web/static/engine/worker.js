// Answers the page's requests, off the page's thread.

/** @import { Answer, Asked, ForSolver, SaveNews } from './engine.js' */
/** @import { SyncNews } from './sync-host.js' */
/** @import { SyncCommand } from './types.js' */
import init from './core.js';
import { Engine } from './engine.js';

/** @typedef {({ id: number } & (Answer | ForSolver)) | SaveNews | SyncNews | { crash: string }} Message */

/** @param {Message} message */
const tell = (message) => postMessage(message, { transfer: 'call' in message ? [message.call.port] : [] });

/** @type {Engine | null} */
let engine = null;
/** @type {Promise<unknown>} */
let queue = init();

/** @param {{ id: number } & (Asked | { solved: string } | { sync: SyncCommand }) | 'resume'} message */
async function answer(message) {
  if (message === 'resume') return engine?.resumeSync();
  const { id } = message;
  engine ??= await Engine.start(tell);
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
