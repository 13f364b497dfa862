// How awards and looks are named and drawn, wherever they are shown.

/** @import { Achievement, Look } from '../engine/types.js' */
import { el } from '../kit/dom.js';
import { glyph } from '../kit/icons.js';
import { translator, translatorWithGames } from '../kit/language.js';
import { GAMES } from './index.js';

// The engine types an id as any string, so a test checks that each has its texts.
const awards = /** @type {(key: string) => string} */ (translatorWithGames('awards'));
const looks = /** @type {(key: string) => string} */ (translator('looks'));

/** @type {Record<string, string>} */
const DAILY_BADGES = {
  dailyWeek: 'M4 6h16v14H4zM8.5 3.5V7M15.5 3.5V7M9.5 11h5l-3 6',
  dailyMonth: 'M4 6h16v14H4zM8.5 3.5V7M15.5 3.5V7M8 11h.1M12 11h.1M16 11h.1M8 15.5h.1M12 15.5h.1M16 15.5h.1',
  dailyHundred: 'M12 3c1 4.5 6 6 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.5-4.5c0 2 .8 3 2 3c-.5-4 0-7 1.5-10z',
  dailyYear:
    'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  weeklyMonth: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4.5q0 5 4 5M16 6h3.5q0 5-4 5M12 14v4M8.5 20h7',
  dailySweep: 'M19 4l-7 8M9 10l6 5q-3 6-11 5q3-4 5-10z',
};

/** @param {Achievement} award */
export const isEarned = ({ have, need }) => have >= need;

/** @param {Achievement} award */
export const awardTitle = ({ id }) => awards(id);

/** @param {Achievement} award */
export const awardTask = ({ id }) => awards(`${id}Task`);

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

/** @param {Pick<Look, 'id'>} look */
export const lookName = ({ id }) => looks(id);
