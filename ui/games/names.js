// What a board is called, wherever it is shown.

/** @import { AnyNamedBoard, GameCard } from '../app/game.js' */
import { dateOf, firstDayOf, isWeek } from '../app/dates.js';
import { otherName } from '../app/sides.js';
import { formatDate, translator } from '../kit/language.js';

const t = translator('common');

/**
 * @param {GameCard} game
 * @param {AnyNamedBoard} board
 * @param {string} custom what to call options that have no name
 */
export function boardName(game, board, custom = t('custom')) {
  const { daily, preset, options, challenger } = board;
  if (typeof board.seat === 'number')
    return board.names?.[1 - board.seat] ? t('liveWith', { name: otherName(board) }) : t('liveWithFriend');
  if (daily) {
    const date = formatDate(dateOf(firstDayOf(daily)), { month: 'long', day: 'numeric' });
    return t(isWeek(daily) ? 'specialOf' : 'dailyOf', { date });
  }
  if (challenger !== null) return challenger ? t('challengeOf', { name: challenger }) : t('challenge');
  const name = game.specialName?.(board) ?? (preset ? game.presetName(preset) : custom);
  return [name, game.describeModes?.(options)].filter(Boolean).join(' · ');
}
