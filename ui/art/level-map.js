// A journey of numbered levels with stars, a chapter to a place.

/** @import { Place } from './scenery.js' */
import { el } from '../kit/dom.js';
import { translator } from '../kit/language.js';
import { starRow } from '../kit/stars.js';
import { placeName } from './scenery.js';
import { trail } from './trail.js';

const t = translator('ways');

/**
 * @param {number} n from 1
 * @param {number} stars
 * @param {boolean} isCurrent
 * @param {() => unknown} onPress
 */
function levelStop(n, stars, isCurrent, onPress) {
  const element = el(
    'button',
    { class: stars > 0 ? 'level won' : 'level', 'data-level': n, 'aria-current': isCurrent && 'true' },
    el('span', { 'aria-hidden': 'true' }, String(n)),
    el('span', { class: 'unseen' }, t('level', { n })),
    starRow(stars),
  );
  element.addEventListener('click', onPress);
  return element;
}

/**
 * No level is locked: the one being played, or else the first not yet won, is only marked.
 * @param {object} journey
 * @param {{ place: Place, title: string, idea: string }[]} journey.chapters all of one length
 * @param {number[]} journey.stars of each level
 * @param {number | null} journey.playing a level's number, from 1
 * @param {(index: number) => unknown} play
 */
export function levelMap({ chapters, stars, playing }, play) {
  const length = stars.length / chapters.length;
  const current = playing ? playing - 1 : stars.indexOf(0);
  const stops = stars.map((own, index) => levelStop(index + 1, own, index === current, () => play(index)));
  const cards = chapters.map(({ place, title, idea }, chapter) => {
    const [from, to] = [chapter * length, (chapter + 1) * length];
    const earned = stars.slice(from, to).reduce((sum, own) => sum + own, 0);
    return trail({
      place,
      title: `${placeName(place)} · ${title}`,
      tally: t('earned', { earned, of: length * 3 }),
      idea,
      columns: length % 3 === 0 ? 3 : length,
      stops: stops.slice(from, to),
    });
  });
  const element = el('div', { class: 'columns' }, ...cards);
  const showCurrent = () => stops[current]?.closest('.chapter')?.scrollIntoView({ block: 'nearest' });
  return { element, showCurrent };
}
