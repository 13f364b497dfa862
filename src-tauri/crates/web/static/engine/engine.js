/** @import { AppError, AppRequest, FileRequest, Notice, SyncCommand } from './types.js' */
/** @import { Found } from './store.js' */
/** @import { SyncNews } from './sync-host.js' */
import { Core } from './core.js';
import { Store } from './store.js';
import { SyncHost } from './sync-host.js';

/**
 * What the page must know about the saves.
 * @typedef {{ notices: Notice[] } | { isUnableToSave: boolean }} SaveNews
 * @typedef {{ id: number, request: AppRequest | FileRequest, file?: Blob }} Asked
 * @typedef {{ Task: string, unwanted: number[] }} ForSolver
 * @typedef {{ Ok: unknown } | { Err: AppError }} Answer
 */

/** The running app, and the timing of its saves. */
export class Engine {
  #core;
  #store;
  #tell;
  #syncHost;
  #notices;
  #isUnableToSave = false;
  #timer = 0;
  /** Ends with the last save asked for, so that saves never overlap. */
  #saving = Promise.resolve();

  /**
   * `null` while another tab has the saves. Whatever else is wrong with them, the games can be played.
   * @param {(news: SaveNews | SyncNews) => void} tell
   */
  static async start(tell) {
    const store = new Store();
    /** @type {Found} */
    let found = { texts: new Map(), unreadable: [] };
    let unavailable;
    try {
      if (!(await store.lock())) return null;
      found = await store.read();
    } catch (error) {
      unavailable = String(error);
    }
    return new Engine(store, found, unavailable, tell);
  }

  /**
   * @param {Store} store
   * @param {Found} found
   * @param {string | undefined} unavailable why storage could not be opened
   * @param {(news: SaveNews | SyncNews) => void} tell
   */
  constructor(store, found, unavailable, tell) {
    this.#store = store;
    this.#tell = tell;
    this.#syncHost = new SyncHost(
      unavailable ? null : found,
      store,
      () => this.#save(),
      (news) => {
        // A sync that breaks off has merged some games, which no request may come to save.
        queueMicrotask(() => this.#afterChange());
        tell(news);
      },
    );
    const documents = [...found.texts].filter(([name]) => !SyncHost.owns(name));
    const [names, texts] = [documents.map(([name]) => name), documents.map(([, text]) => text)];
    const unreadable = found.unreadable.filter((name) => !SyncHost.owns(name));
    const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
    this.#core = new Core(names, texts, unreadable, unavailable, entropy, this.#syncHost);
    this.#notices = this.#core.notices();
    this.#core.resumeSync();
  }

  /**
   * @param {SyncCommand} command
   * @returns {Promise<Answer>}
   */
  async sync(command) {
    const reply = JSON.parse(this.#core.sync(JSON.stringify(command)));
    if (!(await this.#syncHost.saveKeys())) this.#core.keysNotSaved();
    return reply;
  }

  resumeSync() {
    this.#core.resumeSync();
  }

  /**
   * @param {Asked} asked
   * @returns {Promise<Answer | ForSolver>}
   */
  async answer({ id, request, file }) {
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    // Even with nothing due, a suspend waits for a save that is under way.
    return this.#reply(this.#core.answer(id, JSON.stringify(request), bytes), request.type === 'suspend');
  }

  /**
   * Finishes a request whose task the solver has done.
   * @param {number} id
   * @param {string} solved
   * @returns {Promise<Answer>}
   */
  finish(id, solved) {
    return this.#reply(this.#core.finish(id, solved), false);
  }

  /**
   * @param {string} reply
   * @param {boolean} mustSave
   */
  async #reply(reply, mustSave) {
    if (mustSave || this.#core.saveWaitMs() === 0) await this.#save();
    else this.#afterChange();
    return JSON.parse(reply);
  }

  #save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(async () => {
      const parts = this.#core.beginSave();
      /** @type {[string, string | null][]} */
      const entries = parts.flatMap((name, at) => (at % 2 === 0 ? [[name, parts[at + 1] || null]] : []));
      if (entries.length > 0) await this.#write(entries);
      this.#afterChange();
    });
    return this.#saving;
  }

  /** @param {[name: string, text: string | null][]} entries */
  #write(entries) {
    return this.#store.write(entries).then(
      () => this.#core.endSave(undefined, false),
      (error) => this.#core.endSave(String(error), error?.name === 'QuotaExceededError'),
    );
  }

  /** With nothing to save, no timer runs. */
  #afterChange() {
    clearTimeout(this.#timer);
    const waitMs = this.#core.saveWaitMs();
    if (waitMs !== undefined) this.#timer = setTimeout(() => this.#save(), waitMs);
    const notices = this.#core.notices();
    if (notices !== this.#notices) this.#tell({ notices: JSON.parse(notices) });
    this.#notices = notices;
    const isUnableToSave = this.#core.isUnableToSave();
    if (isUnableToSave !== this.#isUnableToSave) this.#tell({ isUnableToSave });
    this.#isUnableToSave = isUnableToSave;
  }
}
