// What a game has earned: a line in its result, and a celebration if it has finished a chapter.

/** @import { AnyGame } from '../../app/game.js' */
import { gamePicture } from '../../art/picture.js';
import { placeName, scenery } from '../../art/scenery.js';
import { askProgress } from '../../engine/client.js';
import { awardTitle, badge, lookName } from '../../games/rewards.js';
import { button } from '../../kit/button.js';
import { el, topSheet } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { openSheet } from '../../kit/sheet.js';

const t = translator('earned');

/**
 * @param {AnyGame} game
 * @param {number} chapter from 1
 * @param {boolean} endsJourney
 */
function celebrate(game, chapter, endsJourney) {
  const [place, next] = game.journey.places.slice(chapter - 1);
  if (!place || topSheet()) return;
  const sheet = openSheet('occasion');
  const text = endsJourney ? t('journeyText') : next ? t('onTo', { place: placeName(next) }) : t('someLeft');
  sheet.show(
    endsJourney ? t('journey') : t('chapter', { place: placeName(place) }),
    el('div', { class: 'land' }, scenery(place), gamePicture(game, 150)),
    el('p', {}, text),
    button({ action: 'go-on', label: t('goOn'), look: 'primary' }, sheet.close),
  );
}

/**
 * @param {AnyGame} game whose table holds the ended game
 * @param {boolean} isFresh the game has just ended, so a finished chapter is celebrated
 * @param {() => boolean} isShown whether the player is still looking at that result
 */
export async function earnedLine(game, isFresh, isShown) {
  const [awards, { looks, chapter, endsJourney }] = await Promise.all([
    askProgress({ type: 'earned', game: game.id }),
    askProgress({ type: 'milestones', game: game.id }),
  ]);
  if (isFresh && chapter && isShown()) celebrate(game, chapter, endsJourney);
  // A list would push the score out of sight, so it shows badges without names.
  const isLong = awards.length + looks.length > 1;
  /** @param {string} words */
  const name = (words) => el('span', { class: isLong && 'unseen' }, words);
  const items = [
    ...awards.map((award) => el('span', { 'data-award': award.id }, badge(award), name(awardTitle(award)))),
    ...looks.map((look) => el('span', { 'data-look': look.id }, name(t('look', { name: lookName(look) })))),
  ];
  return (
    items.length > 0 &&
    el(
      'p',
      { class: 'earned-line' },
      el('span', { class: 'unseen' }, t('earned')),
      ...items,
      isLong && el('span', {}, t('many', { n: items.length })),
    )
  );
}
