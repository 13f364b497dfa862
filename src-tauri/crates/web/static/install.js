// Asks the browser to keep the app for offline play. The games work without that.

/** By then the engine has come, or is not going to. */
const PATIENCE_MS = 30_000;

function register() {
  navigator.serviceWorker
    ?.register('service-worker.js', { updateViaCache: 'none' })
    .catch((error) => console.warn('Nine Lives will not work offline:', error));
}

// On a first visit, its download would share the link with that of the engine.
if (navigator.serviceWorker?.controller) register();
else {
  addEventListener('engineanswered', register, { once: true });
  setTimeout(register, PATIENCE_MS);
}
