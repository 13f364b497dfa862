import { figure, shape } from '../board/paint.js';
import { el, svg } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { PROPS } from './props.js';

/** What stands in each place: the first two kinds along the top, and the rest at the sides and foot. */
const PLACES = /** @satisfies {Record<string, (keyof typeof PROPS)[]>} */ ({
  garden: ['sun', 'cloud', 'daisy', 'grass', 'poppy', 'fence'],
  orchard: ['appleTree', 'tree', 'appleTree', 'grass', 'fence', 'tree'],
  pond: ['lily', 'reeds', 'reeds', 'lily', 'fish', 'grass'],
  town: ['cloud', 'cloud', 'redHouse', 'blueHouse', 'tree', 'lantern'],
  beach: ['boat', 'cloud', 'parasol', 'starfish', 'rocks', 'starfish'],
  desert: ['sun', 'cactus', 'cactus', 'rocks', 'cactus', 'rocks'],
  snow: ['cloud', 'cloud', 'snowyPine', 'snowman', 'snowyPine', 'rocks'],
  woods: ['twinkle', 'twinkle', 'pine', 'mushroom', 'lantern', 'grass'],
  moon: ['moon', 'twinkle', 'rocks', 'twinkle', 'planet', 'twinkle'],
  quarry: ['sun', 'cloud', 'cart', 'rocks', 'crystal', 'grass'],
  hive: ['bee', 'cloud', 'beehive', 'daisy', 'bee', 'poppy'],
  marsh: ['cloud', 'cloud', 'reeds', 'cloud', 'reeds', 'lantern'],
  farm: ['sun', 'cloud', 'redHouse', 'wheat', 'fence', 'wheat'],
  crossroads: ['cloud', 'sun', 'signpost', 'tree', 'signpost', 'rocks'],
  castle: ['cloud', 'cloud', 'tower', 'pine', 'tower', 'poppy'],
  cave: ['twinkle', 'lantern', 'crystal', 'crystal', 'mushroom', 'cart'],
  fair: ['balloon', 'twinkle', 'tent', 'balloon', 'lantern', 'tent'],
  volcano: ['moon', 'cloud', 'volcano', 'rocks', 'crystal', 'rocks'],
});

/** @typedef {keyof typeof PLACES} Place */

/** @type {(place: Place) => string} */
export const placeName = translator('places');

/** Around the edge, which a board leaves free: across and down in per cent, and which of the place's props. */
// biome-ignore format: a row for each edge
const SPOTS = [
  [2, 3, 0], [30, 0, 1], [70, 2, 1], [98, 1, 1],
  [0, 34, 3], [3, 64, 4], [100, 30, 4], [97, 62, 3],
  [1, 99, 2], [22, 100, 3], [48, 100, 5], [75, 100, 4], [99, 98, 2],
];

/**
 * A backdrop that fills its parent. It is not on a canvas, so it costs no frames.
 * @param {Place} place
 */
export function scenery(place) {
  const props = SPOTS.map(([across, down, kind]) => {
    const shapes = PROPS[PLACES[place][kind]].map(([colour, d]) =>
      svg('path', { d, fill: `var(--${colour})` }),
    );
    const prop = svg('svg', { viewBox: '0 0 48 48' }, ...shapes);
    Object.assign(prop.style, {
      left: `${across}%`,
      top: `${down}%`,
      transform: `translate(-${across}%, -${down}%)`,
    });
    return prop;
  });
  return el('div', { class: 'scenery', 'data-place': place, 'aria-hidden': 'true' }, ...props);
}

/**
 * The same props on a canvas.
 * @param {import('../board/paint.js').Pen} pen
 * @param {Place} place
 * @param {import('../board/paint.js').Box} area
 * @param {number} size of a prop
 */
export function drawScenery(pen, place, { x, y, width, height }, size) {
  for (const [across, down, kind] of SPOTS) {
    const corner = { x: x + ((width - size) * across) / 100, y: y + ((height - size) * down) / 100 };
    figure(pen, corner, (100 * size) / 48, () => {
      for (const [colour, outline] of PROPS[PLACES[place][kind]]) shape(pen, colour, outline);
    });
  }
}
