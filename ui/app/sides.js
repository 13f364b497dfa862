// How players, friends and their results are named.

/** @import { Comparison, Ending, RunResult } from '../engine/types.js' */
/** @import { AnyGame, GameCard } from './game.js' */
import { formatPercent, sentences, translator } from '../kit/language.js';

const t = translator('together');

/**
 * @param {number} player from 0
 * @param {{ names?: string[] | null, seat?: number | null }} [game] a scene, or an entry of the history
 */
export const playerName = (player, { names, seat } = {}) =>
  names?.[player] ||
  (typeof seat === 'number' ? t(player === seat ? 'you' : 'friend') : t('player', { n: player + 1 }));

/**
 * The other player of a live game.
 * @param {{ names: string[] | null, seat: number | null }} game
 */
export const otherName = ({ names, seat }) => names?.[1 - (seat ?? 0)] || t('friend');

/** @param {Comparison} comparison */
export const friendName = ({ name }) => name || t('friend');

/**
 * The score, or failing that how far the game got.
 * @param {GameCard} game
 * @param {unknown} options
 * @param {Pick<RunResult, 'score'> & Partial<RunResult>} run
 */
export function figureOf(game, options, { score, cleared = null }) {
  if (score !== null) return game.formatScore(score, options);
  return cleared === null ? t('lost') : formatPercent(cleared / 100);
}

/**
 * What there is to beat, while a challenge is played.
 * @param {AnyGame} game
 * @param {unknown} options
 * @param {Comparison} comparison
 */
export function dareOf(game, options, comparison) {
  const { theirs, isChecked } = comparison;
  const values = { name: friendName(comparison), figure: figureOf(game, options, theirs) };
  // Only in Snake can a game score whether or not it is won.
  const mustWin = game.realTime && theirs.outcome === 'won' && t('mustWin');
  return sentences(
    t(theirs.score === null ? 'dareToWin' : comparison.name ? 'dare' : 'dareUnsigned', values),
    theirs.assisted && t('hadHelp'),
    mustWin,
    !isChecked && t('unchecked'),
  );
}

/**
 * @param {GameCard} game
 * @param {unknown} options
 * @param {Comparison} comparison
 * @returns {{ title: string, detail: string }}
 */
export function challengeVerdict(game, options, comparison) {
  const { lead, theirs } = comparison;
  const values = { name: friendName(comparison), figure: figureOf(game, options, theirs) };
  return {
    title: t(lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', values),
    detail: t('theirs', values),
  };
}

/**
 * The counters of a match.
 * @param {number[]} wins
 * @param {{ names?: string[] | null }} [game]
 */
export const winStats = (wins, game) =>
  wins.map((n, player) => ({ id: `wins-${player}`, label: playerName(player, game), value: String(n) }));

/**
 * Whether someone at the device has something to celebrate. Few ever win at Snake, so a best counts too.
 * @param {Ending | null} ending
 */
export const isHappy = (ending) =>
  ending !== null && (ending.isBest || (ending.outcome !== 'lost' && ending.outcome !== 'draw'));
