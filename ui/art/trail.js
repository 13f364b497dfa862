/** @import { Place } from './scenery.js' */
import { el, svg } from '../kit/dom.js';
import { scenery } from './scenery.js';

/**
 * One chapter of a level map: a path that winds through a place, with a stop for each level.
 * @param {object} chapter
 * @param {Place} chapter.place
 * @param {string} chapter.title
 * @param {string} chapter.tally
 * @param {string} chapter.idea
 * @param {number} chapter.columns
 * @param {HTMLElement[]} chapter.stops
 */
export function trail({ place, title, tally, idea, columns, stops }) {
  const rows = Math.ceil(stops.length / columns);
  const points = stops.map((stop, index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
    stop.style.gridArea = `${row + 1} / ${column + 1}`;
    return [column + 0.5, row + 0.5];
  });
  // It bulges between two stops of a row, and outwards between two rows.
  const bends = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const bulge =
      x === fromX ? [x + (x > 1 ? 0.7 : -0.7), y - 0.5] : [(x + fromX) / 2, fromY + (index % 2 ? -0.3 : 0.3)];
    return `Q${bulge} ${x},${y}`;
  });
  const path = svg(
    'svg',
    { class: 'path', viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    svg('path', { d: `M-1,0.5L${points[0]}${bends.join('')}H${columns + 1}` }),
  );
  const grid = el('div', { class: 'stops' }, path, ...stops);
  grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
  return el(
    'section',
    { class: 'chapter' },
    el('h3', {}, title, el('small', {}, tally)),
    el('p', {}, idea),
    el('div', { class: 'land' }, scenery(place), grid),
  );
}
