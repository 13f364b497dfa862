// The worker's end of a call. Only the page can open a data channel: see data-channel.js.

/** @import { SyncFailure } from './types.js' */
import { Signal } from './signal.js';

/**
 * `ready` comes when the channel has opened, and when it has room after each frame. `reached` comes when
 * another browser has answered a check.
 * @typedef {ArrayBuffer | 'ready' | 'reached' | { offer: string } | { ended: SyncFailure }} FromPage
 * @typedef {Uint8Array<ArrayBuffer> | 'hangUp' | { answer: string }} ToPage
 */

export class Link {
  /** This browser's offer, once it has made one for another browser. */
  description = '';
  #port;
  #signal = new Signal();
  /** @type {ArrayBuffer[]} */
  #frames = [];
  #isReady = false;
  #isReached = false;
  #isWoken = false;
  /** @type {SyncFailure | null} */
  #ended = null;

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = (/** @type {MessageEvent<FromPage>} */ { data }) => {
      if (data === 'ready') this.#isReady = true;
      else if (data === 'reached') this.#isReached = true;
      else if ('offer' in data) this.description = data.offer;
      else if ('ended' in data) this.#ended = data.ended;
      else this.#frames.push(data);
      this.#signal.notify();
    };
  }

  /** Rejects with a `SyncFailure`. */
  opened() {
    return this.#once(() => this.#isReady);
  }

  /** Rejects with a `SyncFailure`. */
  offered() {
    return this.#once(() => this.description !== '');
  }

  /**
   * @param {string} answer
   * @param {number} ms
   * @returns {Promise<boolean>} whether the other browser was reached in that time
   */
  async accept(answer, ms) {
    this.#port.postMessage({ answer });
    await this.#until(() => this.#isReached || this.#isReady, ms);
    return this.#isReached || this.#isReady;
  }

  /** @param {() => boolean} isMet */
  async #once(isMet) {
    await this.#until(isMet);
    if (isMet()) return this;
    this.#port.close();
    throw this.#ended;
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} frame
   * @param {number} ms
   * @returns {Promise<boolean>} whether it is on its way
   */
  async send(frame, ms) {
    this.#isReady = false;
    this.#port.postMessage(frame, [frame.buffer]);
    await this.#until(() => this.#isReady, ms);
    return this.#isReady;
  }

  /**
   * Frames that came before the other end hung up are still given.
   * @param {number} ms
   */
  async receive(ms) {
    await this.#until(() => this.#frames.length > 0, ms);
    const frame = this.#frames.shift();
    return frame && new Uint8Array(frame);
  }

  /** Resolves to `true` for a frame, `false` for a `wake`, and `null` once the call has ended. */
  async wait() {
    await this.#until(() => this.#frames.length > 0 || this.#isWoken);
    this.#isWoken = false;
    return this.#frames.length > 0 || (this.#ended ? null : false);
  }

  wake() {
    this.#isWoken = true;
    this.#signal.notify();
  }

  hangUp() {
    [this.#ended, this.#frames, this.#port.onmessage] = ['interrupted', [], null];
    this.#port.postMessage('hangUp');
    this.#port.close();
    this.#signal.notify();
  }

  /**
   * @param {() => boolean} isMet
   * @param {number} [ms]
   */
  #until(isMet, ms) {
    return this.#signal.until(() => isMet() || this.#ended !== null, ms);
  }
}
