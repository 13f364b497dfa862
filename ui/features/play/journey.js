// The Journey page, which each game draws itself.

import { showWay } from '../../games/ways.js';

/** @param {import('../../app/route.js').RouteTo<'journey'>} route */
export async function show(route) {
  /** @type {(() => void) | undefined} */
  let onShown;
  const shown = await showWay(route, async (game, signal) => {
    const page = await game.journey.page(route, signal);
    onShown = page.onShown;
    return page.content;
  });
  if (shown) onShown?.();
}
