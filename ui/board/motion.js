export const prefersReducedMotion = () => document.documentElement.dataset.motion === 'reduced';

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * How far an effect has got, from 0 to 1. With reduced motion, every effect is over at once.
 * @param {number} now
 * @param {number} start
 * @param {number} duration
 */
export const progress = (now, start, duration) =>
  prefersReducedMotion() ? 1 : clamp((now - start) / duration, 0, 1);

/** The start time for a move's animation: one frame ago, so that the first frame already shows change. */
export const justNow = () => performance.now() - 17;

/** @param {number} share */
export const easeOut = (share) => 1 - (1 - share) ** 3;

/**
 * Overshoots a little before it settles.
 * @param {number} share
 */
export const easePop = (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/**
 * Rises from 0 to 1 and falls back.
 * @param {number} share
 */
export const arch = (share) => 4 * share * (1 - share);
