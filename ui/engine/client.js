/** @import * as Engine from './types.js' */
import { send, sendFile } from './host.js';

/** @typedef {Engine.AppError | Engine.CatRefusal | Engine.MinesRefusal | { kind: 'noWasm' | 'engineStopped' | 'engineMissing' | 'linkPassedOn' | 'noQr' | 'foreignQr' }} Failure */

/** The engine's limits, applied here too so that no larger file is read into memory. */
const MAX_BACKUP_BYTES = 256 * 2 ** 20;
const MAX_MINES_BYTES = 16 * 2 ** 20;
const MAX_PACK_BYTES = 2 ** 20;
const MAX_CODE_BYTES = 2 * 2 ** 20;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(reply: Promise<unknown>) => unknown} */
let watcher = () => {};

/** @param {typeof watcher} watch is given the reply to each request that later ones wait for */
export function watchRequests(watch) {
  watcher = watch;
}

/**
 * Requests wait their turn: ones sent together would reach the engine out of order.
 * @param {() => Promise<unknown>} ask
 */
function enqueue(ask) {
  const reply = queue.then(ask);
  queue = reply.catch(() => {});
  watcher(reply);
  return reply;
}

/**
 * @param {Engine.AppRequest} request
 * @param {AbortSignal} [wanted] given with a question for a solver. No later request waits for its answer, and
 *   the solver stops when this aborts. The answer is then refused as `stale`.
 * @returns {Promise<unknown>}
 */
function ask(request, wanted) {
  if (!wanted) return enqueue(() => send(request));
  const stop = () => ask({ type: 'stopThinking' }).catch(() => {});
  wanted.addEventListener('abort', stop);
  return queue.then(() => send(request)).finally(() => wanted.removeEventListener('abort', stop));
}

/**
 * @template {{ type: keyof Replies }} Command
 * @template Replies
 * @typedef {<Asked extends Command>(command: Asked, wanted?: AbortSignal) => Promise<Replies[Asked['type']]>} Asker
 */

/**
 * @param {'backup' | 'kept' | 'learn' | 'levels' | 'mines' | 'progress' | 'share'} type
 * @returns {(command: any, wanted?: AbortSignal) => Promise<any>} each export below gives it a precise type
 */
const asker = (type) => (command, wanted) => ask({ type, command }, wanted);

/** @type {Asker<Engine.BackupCommand, Engine.BackupReplies>} */
export const askBackup = asker('backup');
/** @type {Asker<Engine.KeptCommand, Engine.KeptReplies>} */
export const askKept = asker('kept');
/** @type {Asker<Engine.LearnCommand, Engine.LearnReplies>} */
export const askLearn = asker('learn');
/** @type {Asker<Engine.LevelsCommand, Engine.LevelsReplies>} */
export const askLevels = asker('levels');
/** @type {Asker<Engine.MinesCommand, Engine.MinesReplies>} */
export const askMines = asker('mines');
/** @type {Asker<Engine.ProgressCommand, Engine.ProgressReplies>} */
export const askProgress = asker('progress');
/** @type {Asker<Engine.ShareCommand, Engine.ShareReplies>} */
export const askShare = asker('share');

/** @param {Engine.LiveCommand} command */
export const askLive = (command) => /** @type {Promise<Engine.LiveScene>} */ (ask({ type: 'live', command }));

/** @param {Exclude<Engine.AppRequest, { command: unknown }>} request */
export const askApp = (request) => /** @type {Promise<Engine.Home>} */ (ask(request));

/**
 * @param {string} game
 * @param {Engine.Command<unknown, unknown, unknown>} command
 * @param {AbortSignal} [wanted]
 */
export const askTable = (game, command, wanted) => ask({ type: 'table', game, command }, wanted);

/**
 * @param {string} game
 * @param {object} [modes] added to every preset
 */
export const askSetup = (game, modes) =>
  /** @type {Promise<Engine.Setup<any>>} */ (askTable(game, { type: 'setup', modes }));

/**
 * @template {Engine.FileRequest} Asked
 * @param {Asked} request
 * @param {Blob} file
 * @returns {Promise<{ identify: Engine.FileKind, backup: Engine.Added, pack: Engine.Imported, mines: Engine.Opened | Engine.MinesPreview }[Asked['type']]>}
 */
export async function openFile(request, file) {
  const max = {
    identify: MAX_BACKUP_BYTES,
    backup: MAX_BACKUP_BYTES,
    mines: MAX_MINES_BYTES,
    pack: Infinity,
  }[request.type];
  if (file.size > max) throw { kind: 'fileTooLarge', max };
  // One byte past a pack's limit is enough for the engine to refuse it, with the right cause.
  const enough = { pack: MAX_PACK_BYTES + 1, identify: MAX_CODE_BYTES, backup: max, mines: max }[
    request.type
  ];
  const part = file.slice(0, enough);
  return /** @type {Promise<never>} */ (enqueue(() => sendFile(request, part)));
}

/**
 * @param {unknown} thrown
 * @returns {Failure}
 */
export function asAppError(thrown) {
  const isTyped = typeof thrown === 'object' && thrown !== null && 'kind' in thrown;
  return isTyped ? /** @type {Failure} */ (thrown) : { kind: 'malformed', detail: String(thrown) };
}
