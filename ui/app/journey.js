// The map of a game whose levels the engine lists.

import { levelMap } from '../art/level-map.js';
import { askProgress, askSetup } from '../engine/client.js';
/** @import { Place } from '../art/scenery.js' */
import { startOnce } from './start.js';

/**
 * @param {string} game
 * @param {Place[]} places one for each chapter
 * @param {(number: 1) => { title: string, idea: string }} words of each chapter, by its number
 */
export function journeyOf(game, places, words) {
  async function page() {
    const [levels, { scene }] = await Promise.all([askProgress({ type: 'journey', game }), askSetup(game)]);
    const chapters = places.map((place, index) => ({ place, ...words(/** @type {1} */ (index + 1)) }));
    const stars = levels.map((level) => level.stars ?? 0);
    const { element, showCurrent } = levelMap(
      { chapters, stars, playing: scene?.levelNumber ?? null },
      (index) => startOnce(game, { type: 'openWith', options: levels[index].options }),
    );
    return { content: [element], onShown: showCurrent };
  }
  return { places, page };
}
