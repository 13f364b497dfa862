/** Says when a tick is due. It keeps an even interval, but never makes up for lost time in a burst. */
export class Pace {
  #tickedAt = -Infinity;
  #dueAt = -Infinity;

  /**
   * Starts a tick if one is due.
   * @param {number} now
   * @param {number} tickMs
   * @returns {number | null} when that tick began
   */
  take(now, tickMs) {
    if (now < this.#dueAt) return null;
    const start = now - this.#dueAt < tickMs / 4 ? this.#dueAt : now;
    this.#dueAt = start + tickMs;
    return start;
  }

  /**
   * Delays the next tick by a whole interval.
   * @param {number} now
   * @param {number} tickMs
   */
  wait(now, tickMs) {
    this.#dueAt = now + tickMs;
  }

  /**
   * The engine has answered the tick that began at `start`, and said how long it lasts.
   * @param {number} start
   * @param {number} tickMs
   */
  confirm(start, tickMs) {
    this.#tickedAt = start;
    this.#dueAt = start + tickMs;
  }

  /**
   * How much of the last answered tick has passed, from 0 to 1.
   * @param {number} now
   * @param {number} tickMs
   */
  share(now, tickMs) {
    return Math.min(1, (now - this.#tickedAt) / tickMs);
  }
}
