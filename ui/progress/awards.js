/** @import { Achievement } from '../engine/types.js' */
import { GAMES } from '../games/index.js';
import { el } from '../kit/dom.js';
import { glyph } from '../kit/icons.js';
import { translator, translatorWithGames } from '../kit/language.js';

const awardText = translatorWithGames('awards');
const t = translator('awardList');

/**
 * The engine types an id as any string, so a test checks that each has its texts.
 * @param {Achievement} award
 */
const idOf = ({ id }) => /** @type {'dailyWeek'} */ (id);

/** @param {Achievement} award */
const isEarned = ({ have, need }) => have >= need;

/** @type {Record<string, string>} */
const DAILY_BADGES = {
  dailyWeek: 'M4 6h16v14H4zM8.5 3.5V7M15.5 3.5V7M9.5 11h5l-3 6',
  dailySweep: 'M19 4l-7 8M9 10l6 5q-3 6-11 5q3-4 5-10z',
};

/** @param {Achievement} award */
export const awardTitle = (award) => awardText(idOf(award));

/** @param {Achievement} award */
export function badge(award) {
  const drawings = GAMES.find(({ id }) => id === award.game)?.badges ?? DAILY_BADGES;
  const attributes = {
    class: 'badge',
    'data-accent': award.game ?? '',
    'data-is-earned': `${isEarned(award)}`,
  };
  return el('span', attributes, glyph(drawings[award.id]));
}

/** @param {Achievement} award */
function awardRow(award) {
  const { game, have, need } = award;
  const id = idOf(award);
  const earned = isEarned(award);
  return el(
    'li',
    { class: 'row award', 'data-award': id, 'data-earned': `${earned}`, 'data-accent': game ?? '' },
    badge(award),
    el(
      'span',
      { class: 'row-text' },
      el('strong', {}, awardText(id)),
      el('small', {}, awardText(`${id}Task`)),
    ),
    earned ? el('span', { class: 'unseen' }, t('earned')) : need > 1 && el('small', {}, `${have}/${need}`),
  );
}

/** @param {Achievement[]} awards */
export function awardList(awards) {
  const earned = awards.filter(isEarned);
  const rows = [...earned, ...awards.filter((award) => !isEarned(award))].map(awardRow);
  return [
    el('p', { class: 'form-note' }, t('count', { n: earned.length, of: awards.length })),
    el('ul', { class: 'rows' }, ...rows),
  ];
}
