// What the sync node in ../../src/sync.rs needs of the browser: storage, timers and calls.

/** @import { Call } from './data-channel.js' */
/** @import { Found, Store } from './store.js' */
/** @import { SyncStatus } from './types.js' */
import { Link } from './link.js';
import { Signal } from './signal.js';

/** @typedef {{ status: SyncStatus } | { call: Call }} SyncNews */

/**
 * The name under which the key and the paired devices are stored. It is in the same store as the
 * documents, but is never passed to the app.
 */
const KEYS = 'devices';
/** The order matters: Android's user agent also contains "Linux", and an iPhone's contains "Mac". */
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Mac', 'Windows', 'Linux'];

export class SyncHost {
  /** The device's default name. It needs no translation and reveals nothing about the player. */
  name = [SYSTEMS.find((system) => navigator.userAgent.includes(system)), 'Web'].join(' ').trim();
  #found;
  #store;
  /** The keys, if they have changed since the start. @type {string | undefined} */
  #latest;
  #saveProgress;
  #tell;
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** Resolves when the latest write has ended, to whether it worked. */
  #writing = Promise.resolve(true);
  #signal = new Signal();
  #isWoken = false;

  /** @param {string} name */
  static owns(name) {
    return name.startsWith(KEYS);
  }

  /**
   * @param {Found | null} found `null` if there is no storage
   * @param {Store} store
   * @param {() => Promise<void>} saveProgress
   * @param {(news: SyncNews | null) => void} tell
   */
  constructor(found, store, saveProgress, tell) {
    const isReadable = found && !found.unreadable.some((name) => name === '' || name === KEYS);
    this.#found = isReadable ? { text: found.texts.get(KEYS) } : null;
    this.#store = store;
    this.#saveProgress = saveProgress;
    this.#tell = tell;
  }

  /** The keys as they were at the start. Throws if storage could not be read, since they may exist. */
  readKeys() {
    if (!this.#found) throw new Error('The keys cannot be read');
    return this.#found.text;
  }

  /** @param {string} text */
  writeKeys(text) {
    this.#latest = text;
    this.#unsaved.set(KEYS, text);
    this.saveKeys();
  }

  /** Call it after the browser has wiped the store. */
  writeKeysAgain() {
    const text = this.#latest ?? this.#found?.text;
    if (text !== undefined) this.writeKeys(text);
  }

  setKeysAside() {
    this.#unsaved.set(`${KEYS}-damaged`, this.#found?.text ?? '');
  }

  /** Whether the keys are on the disk. What could not be written before is tried again. */
  saveKeys() {
    this.#writing = this.#writing.then(async () => {
      const entries = [...this.#unsaved];
      try {
        if (entries.length > 0) await this.#store.write(entries);
      } catch {
        return false;
      }
      for (const [name, text] of entries) if (this.#unsaved.get(name) === text) this.#unsaved.delete(name);
      return true;
    });
    return this.#writing;
  }

  async save() {
    await this.#saveProgress();
    return this.saveKeys();
  }

  /** A friend's frame has changed the app. */
  changed() {
    this.#tell(null);
  }

  /** @param {string} status */
  tell(status) {
    this.#tell({ status: JSON.parse(status) });
  }

  /**
   * @param {string} answer
   * @param {number} silenceMs
   */
  call(answer, silenceMs) {
    return this.#link({ answer, silenceMs }).opened();
  }

  /**
   * @param {number} heartbeatMs
   * @param {number} silenceMs
   */
  offer(heartbeatMs, silenceMs) {
    return this.#link({ heartbeatMs, silenceMs }).offered();
  }

  /** @param {Omit<Call, 'port'>} call */
  #link(call) {
    const { port1, port2 } = new MessageChannel();
    this.#tell({ call: { ...call, port: port2 } });
    return new Link(port1);
  }

  /** @param {number} [ms] */
  async sleep(ms) {
    await this.#signal.until(() => this.#isWoken, ms);
    this.#isWoken = false;
  }

  wake() {
    this.#isWoken = true;
    this.#signal.notify();
  }
}
