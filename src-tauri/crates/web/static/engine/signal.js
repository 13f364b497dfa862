/** Lets one waiter sleep until something has changed. */
export class Signal {
  #rouse = () => {};

  notify() {
    this.#rouse();
  }

  /**
   * Resolves once the condition holds, which it asks at each `notify`, or once the time is up.
   * @param {() => boolean} isMet
   * @param {number} [ms] with none, it waits for as long as it takes
   * @returns {Promise<void>}
   */
  until(isMet, ms) {
    return new Promise((resolve) => {
      const timer = ms === undefined ? undefined : setTimeout(resolve, ms);
      this.#rouse = () => {
        if (!isMet()) return;
        clearTimeout(timer);
        resolve();
      };
      this.#rouse();
    });
  }
}
