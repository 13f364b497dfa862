// Serves one release, whole, from a cache of its own. A new release takes over when the player
// asks for it, or once the last window of the old one has closed.

/**
 * The build fills this in. `files` maps each address to the hash of its content.
 * @type {{ version: string, files: Record<string, string> }}
 */
const RELEASE = { version: '', files: {} };

/**
 * TypeScript cannot load a service worker's types beside the page's.
 * @typedef {object} Lifecycle
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 * @typedef {object} Scope
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: Lifecycle) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

const HOME = new URL('./', location.href).href;
/** Other apps, and other copies of this one, may share the origin's caches. */
const CACHE_PREFIX = `ninelives ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/** One file that is missing or stale, as in the middle of an upload, fails the whole release. */
async function download() {
  const requests = Object.entries(RELEASE.files).map(
    ([address, integrity]) => new Request(address, { integrity, cache: 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  const cached = await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return cached ?? fetch(request);
}

/**
 * Keeps what Android's share sheet has posted, for the page to take. It never reaches a server.
 * @param {Request} request
 */
async function keepShared(request) {
  const form = await request.formData();
  const file = form.get('file');
  const text = ['title', 'text', 'url'].map((name) => form.get(name) ?? '').join('\n');
  const isFile = file instanceof Blob && file.size > 0;
  const kept = isFile ? new Response(file) : new Response(text.trim(), { headers: { 'is-text': '1' } });
  await (await caches.open(`ninelives-shared ${HOME}`)).put('shared', kept);
  return Response.redirect(`${HOME}#shared`, 303);
}

scope.addEventListener('install', (event) => event.waitUntil(download()));
scope.addEventListener('activate', (event) => event.waitUntil(takeOver()));
scope.addEventListener('message', () => scope.skipWaiting());
scope.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
  else if (event.request.url === `${HOME}share`) event.respondWith(keepShared(event.request));
});
