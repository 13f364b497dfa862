// Asks the browser to keep the app and its saves. The games work without either.

navigator.serviceWorker
  ?.register('service-worker.js', { updateViaCache: 'none' })
  .catch((error) => console.warn('Nine Lives will not work offline:', error));
navigator.storage?.persist?.().catch((error) => console.warn('The browser may evict the saves:', error));
