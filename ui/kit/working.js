let waits = 0;

/** @param {number} change */
function count(change) {
  waits += change;
  document.documentElement.toggleAttribute('data-working', waits > 0);
}

/**
 * Runs a line along the top of the screen or the panel while slow work lasts. It is set off at once and its
 * style delays it, so that it shows even if the page is by then too busy for a timer.
 * @template Result
 * @param {Promise<Result>} work
 */
export function showWorking(work) {
  const end = () => count(-1);
  count(1);
  work.then(end, end);
  return work;
}

/** Nearly every move is answered by then. */
const MOVE_MS = 25;

/**
 * The same, but a quick reply costs the page no change of style.
 * @param {Promise<unknown>} reply
 */
export function showIfSlow(reply) {
  const timer = setTimeout(showWorking, MOVE_MS, reply);
  const end = () => clearTimeout(timer);
  reply.then(end, end);
}
