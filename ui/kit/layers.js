// Mirrors what is open (a game, then a panel) in the page's history, so that the system's Back
// closes one thing at a time and leaves the app last.

/** @type {(() => void)[]} */
const layers = [];
/** Whether a history navigation that this file started is still pending. */
let travelling = false;

const historyDepth = () => Number(history.state?.depth ?? 0);

function mirror() {
  if (travelling) return;
  while (historyDepth() < layers.length) history.pushState({ depth: historyDepth() + 1 }, '');
  travelling = historyDepth() > layers.length;
  if (travelling) history.go(layers.length - historyDepth());
}

history.replaceState({ depth: 0 }, '');
addEventListener('popstate', () => {
  // A link to this page's own address has added a history entry. It closes nothing, and is left again.
  if (history.state === null) history.replaceState({ depth: layers.length + 1 }, '');
  else if (!travelling) closeDownTo(historyDepth());
  travelling = false;
  mirror();
});

/** @param {number} depth */
function closeDownTo(depth) {
  while (layers.length > depth) layers.pop()?.();
}

/**
 * @param {() => void} onClose
 * @returns {() => void} closes this layer and any above it
 */
export function openLayer(onClose) {
  layers.push(onClose);
  mirror();
  return () => {
    if (!layers.includes(onClose)) return;
    closeDownTo(layers.indexOf(onClose));
    // Deferred, so that a layer opened in its place reuses the history entry.
    queueMicrotask(mirror);
  };
}

/** @param {number} kept how many of the lowest stay open */
export function closeLayers(kept = 0) {
  closeDownTo(kept);
  queueMicrotask(mirror);
}

export const layerCount = () => layers.length;
