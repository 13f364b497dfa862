import { el } from './dom.js';
import { icon } from './icons.js';
import { translator } from './language.js';

const t = translator('controls');

/**
 * Three stars, of which the earned ones are filled.
 * @param {number} n
 */
export function starRow(n) {
  const stars = [1, 2, 3].map((place) => {
    const star = icon('star');
    star.classList.toggle('earned', place <= n);
    return star;
  });
  return el(
    'span',
    { class: 'stars', role: 'img', 'aria-label': t('stars', { n }), 'data-stars': n },
    ...stars,
  );
}
