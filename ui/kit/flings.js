/** @param {Element | null} element @returns {boolean} */
const ownsTouches = (element) =>
  element !== null &&
  (getComputedStyle(element).touchAction === 'none' || ownsTouches(element.parentElement));

/**
 * Even where nothing may scroll, Chromium turns a quick swipe into an invisible fling, and uses the
 * next tap to stop it. Only a cancelled `touchmove` prevents that.
 */
export function preventIdleFlings() {
  /** @param {TouchEvent} event */
  const cancel = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.cancelable && !target.closest('button, label') && ownsTouches(target)) event.preventDefault();
  };
  addEventListener('touchmove', cancel, { passive: false });
}
