/** @import { AppError, AppRequest, FileRequest, Notice, SceneUpdate, SyncCommand } from './types.js' */
/** @import { Entry, Found } from './store.js' */
/** @import { SyncNews } from './sync-host.js' */
import { Core } from './core.js';
import { Store } from './store.js';
import { SyncHost } from './sync-host.js';

/**
 * What the page must know about the saves, and about the solver's work. `unsaved` is for unsaved.js.
 * @typedef {{ notices: Notice[] } | { isUnableToSave: boolean } | { unsaved: Entry[], needsReload: boolean }} SaveNews
 * @typedef {SaveNews | SyncNews | { stopped: number[] } | { update: SceneUpdate }} News
 * @typedef {{ id: number, request: AppRequest | FileRequest, file?: Blob }} Asked
 * @typedef {{ Task: string }} ForSolver
 * @typedef {{ Ok: unknown } | { Err: AppError }} Answer
 */

/** A larger save would not fit in the fallback storage of unsaved.js. */
const MAX_UNSAVED_CHARS = 2 ** 21;

/** The running app, and the timing of its saves. */
export class Engine {
  #core;
  #store;
  #tell;
  #syncHost;
  #notices;
  #isUnableToSave = false;
  #timer = 0;
  /** How many writes in a row have failed. */
  #failures = 0;
  /** The name of the last write's error. */
  #lastError = '';
  /** The page still holds unsaved documents from before a reload, so another reload would not help. */
  #hasInherited = false;
  /** Resolves when the latest save has ended. Saves are chained on it, so that they never overlap. */
  #saving = Promise.resolve();

  /**
   * `null` while another tab has the saves. Whatever else is wrong with them, the games can be played.
   * @param {(news: News) => void} tell
   * @param {() => Promise<Entry[]>} askForUnsaved
   */
  static async start(tell, askForUnsaved) {
    const store = new Store();
    /** @type {Found} */
    let found = { texts: new Map(), unreadable: [] };
    /** @type {Entry[]} */
    let unsaved = [];
    let unavailable;
    try {
      if (!(await store.lock())) return null;
      [found, unsaved] = await Promise.all([store.read(), askForUnsaved()]);
    } catch (error) {
      unavailable = String(error);
    }
    for (const [name, text] of unsaved) {
      if (text === null) found.texts.delete(name);
      else found.texts.set(name, text);
    }
    const engine = new Engine(store, found, unavailable, tell);
    engine.#hasInherited = unsaved.length > 0;
    if (engine.#hasInherited) engine.#core.saveAgain(unsaved.map(([name]) => name));
    return engine;
  }

  /**
   * @param {Store} store
   * @param {Found} found
   * @param {string | undefined} unavailable why storage could not be opened
   * @param {(news: News) => void} tell
   */
  constructor(store, found, unavailable, tell) {
    this.#store = store;
    this.#tell = tell;
    this.#syncHost = new SyncHost(
      unavailable ? null : found,
      store,
      () => this.#save(),
      (news) => {
        // A sync that breaks off may have merged some games. This saves them even if no request
        // follows.
        queueMicrotask(() => this.#afterChange());
        if (news) tell(news);
      },
    );
    const documents = [...found.texts].filter(([name]) => !SyncHost.owns(name));
    const names = documents.map(([name]) => name);
    const texts = documents.map(([, text]) => new TextEncoder().encode(text));
    const unreadable = found.unreadable.filter((name) => !SyncHost.owns(name));
    const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
    this.#core = new Core(names, texts, unreadable, unavailable, entropy, this.#syncHost);
    store.onEmptied = () => {
      this.#core.saveAgain(undefined);
      this.#syncHost.writeKeysAgain();
    };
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
    const reply = this.#core.answer(id, JSON.stringify(request), bytes);
    const stopped = [...this.#core.takeStopped()];
    if (stopped.length > 0) this.#tell({ stopped });
    // Even with nothing due, a suspend waits for a save that is under way, and looks for a wiped store.
    if (request.type === 'suspend') await this.#save().then(() => this.#store.write([]).catch(() => {}));
    return this.#reply(reply);
  }

  /**
   * Finishes a request whose task the solver has done.
   * @param {number} id
   * @param {string} solved
   * @returns {Promise<Answer>}
   */
  finish(id, solved) {
    return this.#reply(this.#core.finish(id, solved));
  }

  /** @param {string} reply */
  async #reply(reply) {
    if (this.#core.saveWaitMs() === 0) await this.#save();
    else this.#afterChange();
    return JSON.parse(reply);
  }

  #save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(async () => {
      // A write that finds the store wiped makes everything due.
      do {
        const parts = this.#core.beginSave();
        /** @type {Entry[]} */
        const entries = parts.flatMap((name, at) => (at % 2 === 0 ? [[name, parts[at + 1] || null]] : []));
        if (entries.length === 0) break;
        await this.#write(entries);
      } while (this.#failures === 0 && this.#core.saveWaitMs() === 0);
      this.#afterChange();
    });
    return this.#saving;
  }

  /** @param {Entry[]} entries */
  async #write(entries) {
    try {
      await this.#store.write(entries);
      this.#core.endSave(undefined, false);
      if (this.#failures > 0 || this.#hasInherited) this.#tell({ unsaved: [], needsReload: false });
      [this.#failures, this.#hasInherited] = [0, false];
    } catch (error) {
      const name = error instanceof DOMException ? error.name : '';
      this.#core.endSave(String(error), name === 'QuotaExceededError');
      // iOS can end its storage process while the app is suspended, and then only a reload brings
      // storage back. This waits for a second failure, because only the retry is sure to include
      // every unsaved document.
      const isDead = ++this.#failures > 1 && name === 'UnknownError' && this.#lastError === name;
      const needsReload = isDead && !this.#hasInherited;
      this.#lastError = name;
      const chars = entries.reduce((sum, [, text]) => sum + (text?.length ?? 0), 0);
      if (chars <= MAX_UNSAVED_CHARS) this.#tell({ unsaved: entries, needsReload });
    }
  }

  /** Sets the timer for the next save, if there is one, and tells the page what has changed. */
  #afterChange() {
    clearTimeout(this.#timer);
    const waitMs = this.#core.saveWaitMs();
    if (waitMs !== undefined) this.#timer = setTimeout(() => this.#save(), waitMs);
    for (const update of JSON.parse(this.#core.takeSceneUpdates())) this.#tell({ update });
    const notices = this.#core.notices();
    if (notices !== this.#notices) this.#tell({ notices: JSON.parse(notices) });
    this.#notices = notices;
    const isUnableToSave = this.#core.isUnableToSave();
    if (isUnableToSave !== this.#isUnableToSave) this.#tell({ isUnableToSave });
    this.#isUnableToSave = isUnableToSave;
  }
}
