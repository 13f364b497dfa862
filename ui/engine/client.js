/** @import { LedgerReplies, ProgressReplies } from './replies.js' */
/** @import { AppError, AppRequest, Command, Home, LedgerCommand, LevelsCommand, ProgressCommand } from './types.js' */
import { send } from './host.js';

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Requests wait their turn: ones sent together would reach the engine out of order.
 * @param {AppRequest} request
 */
function enqueue(request) {
  const reply = queue.then(() => send(request));
  queue = reply.catch(() => {});
  return reply;
}

/**
 * A question for a solver waits for the requests before it, but none waits for its answer.
 * @param {AppRequest} request
 */
const askAside = (request) => queue.then(() => send(request));

/** @param {Exclude<AppRequest, { command: unknown }>} request */
export function askApp(request) {
  return /** @type {Promise<Home>} */ (enqueue(request));
}

/**
 * @param {string} game
 * @param {Command<unknown, unknown, unknown>} command
 */
export function askTable(game, command) {
  /** @type {AppRequest} */
  const request = { type: 'table', game, command };
  return command.type === 'ask' ? askAside(request) : enqueue(request);
}

/** @param {LevelsCommand} command */
export function askLevels(command) {
  /** @type {AppRequest} */
  const request = { type: 'levels', command };
  return command.type === 'judge' ? askAside(request) : enqueue(request);
}

/**
 * @template {ProgressCommand} Asked
 * @param {Asked} command
 */
export function askProgress(command) {
  return /** @type {Promise<ProgressReplies[Asked['type']]>} */ (enqueue({ type: 'progress', command }));
}

/**
 * @template {LedgerCommand} Asked
 * @param {Asked} command
 */
export function askLedger(command) {
  return /** @type {Promise<LedgerReplies[Asked['type']]>} */ (enqueue({ type: 'ledger', command }));
}

/**
 * @param {unknown} thrown
 * @returns {AppError}
 */
export function asAppError(thrown) {
  const isTyped = typeof thrown === 'object' && thrown !== null && 'kind' in thrown;
  return isTyped ? /** @type {AppError} */ (thrown) : { kind: 'malformed', detail: String(thrown) };
}
