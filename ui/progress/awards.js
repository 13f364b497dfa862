/** @import { Achievement } from '../engine/types.js' */
import { askProgress } from '../engine/client.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator, translatorWithGames } from '../kit/language.js';
import { toast } from '../kit/toast.js';

const awardText = translatorWithGames('awards');
const t = translator('awardList');

/**
 * The engine types an id as any string, so a test checks that each has its texts.
 * @param {Achievement} award
 */
const idOf = ({ id }) => /** @type {'dailyWeek'} */ (id);

/** @param {Achievement} award */
const isEarned = ({ have, need }) => have >= need;

/** @param {Achievement} award */
function awardRow(award) {
  const { game, have, need } = award;
  const id = idOf(award);
  const earned = isEarned(award);
  return el(
    'li',
    { class: 'row award', 'data-award': id, 'data-earned': `${earned}`, 'data-accent': game ?? '' },
    el('span', { class: 'medal' }, icon(earned ? 'star' : 'lock')),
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

/** @param {string} game the id of the game that has just ended */
export async function announceEarned(game) {
  const earned = await askProgress({ type: 'earned', game });
  const titles = earned.map((award) => awardText(idOf(award))).join(' · ');
  if (titles) toast(t('justEarned', { titles }), 'golden');
}
