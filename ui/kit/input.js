/** Whether there is a touch screen. Prompts name the input that the player has. */
export const hasTouch = () => matchMedia('(any-pointer: coarse)').matches;

/** Whether there is a mouse, or a key has been pressed. Without either, no help on them is shown. */
export const hasMouseOrKeys = () =>
  matchMedia('(any-pointer: fine)').matches || !hasTouch() || 'keys' in document.documentElement.dataset;

/**
 * The key of a prompt, or that of its wording for a mouse and keys.
 * @template {string} Key
 * @param {Key} key
 * @returns {Key | `${Key}ByMouse`}
 */
export const byInput = (key) => (hasTouch() ? key : `${key}ByMouse`);

/** Whether the page can ask for a camera. There may still be none. */
export const hasCamera = () => Boolean(navigator.mediaDevices?.getUserMedia);
