const DATABASE = 'ninelives';
const DOCUMENTS = 'documents';
/** After a reload, the last page's worker can take a moment to let go. */
const LOCK_PATIENCE_MS = 1000;

/** The documents in IndexedDB, as JSON text by name. */
export class Store {
  /** @type {IDBDatabase | null} */
  #database = null;

  /**
   * Takes the saves for as long as this worker lives. False if another has them.
   * @returns {Promise<boolean>}
   */
  lock() {
    return new Promise((resolve, reject) => {
      // Without a lock, two tabs could overwrite each other.
      if (!navigator.locks) throw new DOMException('Web Locks need HTTPS', 'SecurityError');
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), LOCK_PATIENCE_MS);
      const hold = () => {
        clearTimeout(timer);
        resolve(true);
        return new Promise(() => {});
      };
      navigator.locks
        .request(DATABASE, { signal: patience.signal }, hold)
        .catch((error) => (error.name === 'AbortError' ? resolve(false) : reject(error)));
    });
  }

  async read() {
    const documents = (await this.#open()).transaction(DOCUMENTS).objectStore(DOCUMENTS);
    const [names, texts] = await Promise.all([outcome(documents.getAllKeys()), outcome(documents.getAll())]);
    const asText = (/** @type {unknown} */ text) => (typeof text === 'string' ? text : JSON.stringify(text));
    return new Map(names.map((name, index) => [String(name), asText(texts[index] ?? null)]));
  }

  /**
   * Writes all or nothing, and resolves once it is on disk.
   * @param {[name: string, text: string][]} entries
   */
  async write(entries) {
    try {
      const transaction = (await this.#open()).transaction(DOCUMENTS, 'readwrite', { durability: 'strict' });
      for (const [name, text] of entries) transaction.objectStore(DOCUMENTS).put(text, name);
      // Left to itself it would commit a round trip later, which a closing page may not live to see.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // A browser may drop the connection while the app sleeps, so the retry makes a new one.
      this.#close();
      throw error;
    }
  }

  async #open() {
    if (this.#database) return this.#database;
    // No version is named, so a database that a newer release has upgraded opens too.
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(DOCUMENTS);
    this.#database = await outcome(request);
    this.#database.onversionchange = () => this.#close();
    return this.#database;
  }

  #close() {
    this.#database?.close();
    this.#database = null;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
