// Answers the page's requests, off the page's thread.

/** @import { SaveNews } from './engine.js' */
/** @import { AppError, AppRequest } from './types.js' */
import init from './core.js';
import { Engine } from './engine.js';

/** @typedef {{ Ok: unknown } | { Err: AppError } | SaveNews | { crash: string }} Message */

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** @type {Engine | null} */
let engine = null;
/** @type {Promise<unknown>} */
let queue = init();

/** @param {AppRequest} request */
async function answer(request) {
  engine ??= await Engine.start(tell);
  tell(engine ? await engine.answer(request) : { Err: { kind: 'locked' } });
}

addEventListener('message', ({ data }) => {
  queue = queue.then(() => answer(data));
});
// Unlike a thrown error, a rejection does not reach the page by itself.
addEventListener('unhandledrejection', ({ reason }) => tell({ crash: String(reason) }));
