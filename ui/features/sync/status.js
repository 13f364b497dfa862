/** @import { SyncCommand, SyncStatus } from '../../engine/types.js' */
import { report } from '../../app/errors.js';
import { sync } from '../../engine/host.js';

/** @typedef {(command: SyncCommand) => Promise<SyncStatus | undefined>} Send */

/**
 * Hands over each status of sync in order, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(status: SyncStatus) => void} onStatus
 * @returns {Send} whose replies are handed over too
 */
export function followSync(signal, onStatus) {
  let serial = -1;
  /** @param {SyncStatus} status */
  function take(status) {
    // An event can overtake a reply.
    if (status.serial < serial || signal.aborted) return;
    serial = status.serial;
    onStatus(status);
  }
  sync?.listen(take, signal);
  return async (command) => {
    const status = (await sync?.send(command).catch(report)) || undefined;
    if (status) take(status);
    return status;
  };
}
