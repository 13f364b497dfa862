// How a stored game is named, wherever it is listed.

import { open } from '../../app/routes.js';
import { playerName } from '../../app/sides.js';
/** @import { Entry, KeptGame } from '../../engine/types.js' */
/** @import { AnyGame, AnyNamedBoard } from '../../app/game.js' */
/** @import { Child } from '../../kit/dom.js' */
import { gamePicture } from '../../art/picture.js';
import { gameById } from '../../games/index.js';
import { boardName } from '../../games/names.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';

const together = translator('together');
const t = translator('progress');

/** @param {AnyNamedBoard & { game: string }} stored */
export function storedName(stored) {
  const game = gameById(stored.game);
  return boardName(game, stored, game.describe(stored.options));
}

/** @param {KeptGame} kept */
export function describeKept(kept) {
  const moves = t('moves', { n: kept.moves });
  const [title, note] = kept.name ? [kept.name, `${storedName(kept)} · ${moves}`] : [storedName(kept), moves];
  return { game: kept.game, title, note };
}

/** @param {Entry} entry */
export function outcomeOf({ game, options, outcome, score, assisted, names, seat }) {
  if (typeof outcome !== 'string') {
    const { winner } = outcome;
    if (seat !== null) return t(winner === seat ? 'won' : 'lost');
    return together('winner', { who: playerName(winner, { names }) });
  }
  const words = score === null ? t(outcome) : gameById(game).formatScore(score, options);
  return assisted ? t('assisted', { words }) : words;
}

/**
 * A line of a list that opens a game.
 * @param {{ action: string, game: string, title: string, note: string, end?: Child }} spec
 * @param {() => unknown} onPress
 */
export function gameRow({ action, game, title, note, end }, onPress) {
  const row = el(
    'button',
    { class: 'row', type: 'button', 'data-action': action, 'data-accent': game },
    gamePicture(gameById(game)),
    el('span', { class: 'row-text' }, el('strong', {}, title), el('small', {}, note)),
    end,
  );
  row.addEventListener('click', onPress);
  return row;
}

/**
 * Stands in for a list that is still empty.
 * @param {AnyGame} game
 */
export const invitation = (game) =>
  el(
    'div',
    { class: 'empty', 'data-accent': game.id },
    el('p', {}, t('noGames')),
    button({ action: 'play-now', label: t('playNow', { game: game.name() }), look: 'primary' }, () =>
      open({ screen: 'play', game: game.id }),
    ),
  );
