/** With the frame that draws it, the sign is there within a tenth of a second. */
const SLOW_MS = 80;

let slowWaits = 0;

/** @param {number} change */
function count(change) {
  slowWaits += change;
  document.documentElement.toggleAttribute('data-working', slowWaits > 0);
}

/**
 * Runs a line along the top of the screen or the panel while slow work lasts.
 * @template Result
 * @param {Promise<Result>} work
 */
export function showWorking(work) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    count(1);
  }, SLOW_MS);
  function end() {
    clearTimeout(timer);
    if (isSlow) count(-1);
  }
  work.then(end, end);
  return work;
}
