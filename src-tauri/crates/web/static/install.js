// Asks the browser to keep the app for offline play. The games work without that.

navigator.serviceWorker
  ?.register('service-worker.js', { updateViaCache: 'none' })
  .catch((error) => console.warn('Nine Lives will not work offline:', error));
