/** @import { Place } from './scenery.js' */
import { el, svg } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { settings } from '../kit/preferences.js';
import { scenery } from './scenery.js';

/**
 * One chapter of a level map: a path that winds through a place, with a stop for each level.
 * @param {object} chapter
 * @param {Place} chapter.place
 * @param {string} chapter.title
 * @param {string} chapter.tally
 * @param {string} [chapter.idea]
 * @param {number} chapter.columns
 * @param {HTMLElement[]} chapter.stops
 */
export function trail({ place, title, tally, idea, columns: usual, stops }) {
  // Names in large text need the room of more than one stop.
  const hasNames = stops[0].querySelector('strong') !== null;
  const columns = hasNames && settings.textSize !== 'normal' ? 2 : usual;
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

/**
 * A stop that is a small picture with a name.
 * @param {import('../kit/dom.js').Attributes} attributes
 * @param {{ picture: Element, name: string, note?: string, isDone?: boolean, isCurrent?: boolean }} stop
 * @param {() => unknown} onPress
 */
export function pictureStop(attributes, { picture, name, note, isDone, isCurrent }, onPress) {
  const element = el(
    'button',
    { class: 'picture-stop', type: 'button', 'aria-current': isCurrent && 'true', ...attributes },
    picture,
    isDone && icon('tick'),
    el('span', {}, el('strong', {}, name), note && el('small', {}, note)),
    isDone && el('span', { class: 'unseen' }, translator('controls')('done')),
  );
  element.addEventListener('click', onPress);
  return element;
}
