// Takes what another app has sent through Android's share sheet. root/service-worker.js has kept it.

/** @returns {Promise<Blob | string>} */
export async function takeShared() {
  const name = `ninelives-shared ${new URL('./', location.href)}`;
  const kept = await caches.match('shared', { cacheName: name });
  if (!kept) throw new Error('Nothing was shared');
  const content = await (kept.headers.has('is-text') ? kept.text() : kept.blob());
  await caches.delete(name);
  return content;
}
