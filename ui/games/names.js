// What a board is called, wherever it is shown.

/** @import { AnyNamedBoard, GameCard } from './game.js' */
import { dateOf, formatDate } from '../progress/dates.js';
import { t } from '../screens/strings.js';

/**
 * @param {GameCard} game
 * @param {AnyNamedBoard} board
 * @param {string} custom what to call options that have no name
 */
export function boardName(game, board, custom = t('custom')) {
  const { daily, preset, options } = board;
  if (daily) return t('dailyOf', { date: formatDate(dateOf(daily), { month: 'long', day: 'numeric' }) });
  const name = game.specialName?.(board) ?? (preset ? game.presetName(preset) : custom);
  return [name, game.describeModes?.(options)].filter(Boolean).join(' · ');
}
