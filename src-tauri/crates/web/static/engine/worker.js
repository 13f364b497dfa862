// Answers the page's requests, off the page's thread.

/** @import { Answer, Asked, SaveNews } from './engine.js' */
import init from './core.js';
import { Engine } from './engine.js';

/** @typedef {({ id: number } & (Answer | { Task: string })) | SaveNews | { crash: string }} Message */

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** @type {Engine | null} */
let engine = null;
/** @type {Promise<unknown>} */
let queue = init();

/** @param {Asked | { id: number, solved: string }} message */
async function answer(message) {
  const { id } = message;
  engine ??= await Engine.start(tell);
  if (!engine) tell({ id, Err: { kind: 'locked' } });
  else
    tell({
      id,
      ...(await ('solved' in message ? engine.finish(id, message.solved) : engine.answer(message))),
    });
}

addEventListener('message', ({ data }) => {
  queue = queue.then(() => answer(data));
});
// Unlike a thrown error, a rejection does not reach the page by itself.
addEventListener('unhandledrejection', ({ reason }) => tell({ crash: String(reason) }));
