/** @import { CatOptions, Setup } from '../../engine/types.js' */

import { translator } from '../../kit/language.js';
import { boardPicture, portrait } from './portrait.js';

const t = translator('cat');
const together = translator('cat.together');

const WALLERS = /** @type {const} */ (['kind', 'keen', 'perfect']);
/** The choice in which the player is the cat, and the preset that it is played on. */
const RUNNING = { id: 'against', preset: 'master' };

/**
 * @param {Setup<CatOptions>} setup
 * @returns {import('../../app/game.js').Chooser}
 */
export function chooser({ presets, scene }) {
  const boards = presets.map(({ id, options }) => [
    id,
    { label: t(/** @type {'classic'} */ (id)), picture: boardPicture(options) },
  ]);
  const running = {
    label: t('against'),
    picture: portrait({ cat: 'perfect', grid: 'hex' }, 168),
    note: together('againstNote'),
  };
  const players = scene?.options.players;
  const against = players && 'against' in players && players.against;
  return {
    fields: [
      {
        kind: 'pictures',
        name: 'board',
        label: t('board'),
        choices: { ...Object.fromEntries(boards), [RUNNING.id]: running },
      },
      {
        kind: 'choice',
        name: 'against',
        label: together('waller'),
        choices: Object.fromEntries(WALLERS.map((waller) => [waller, t(`${waller}Waller`)])),
        when: ({ board }) => board === RUNNING.id,
      },
    ],
    values: {
      board: against ? RUNNING.id : (!scene?.daily && scene?.preset) || presets[0].id,
      against: against || 'kind',
    },
    read: ({ board, against }) =>
      board === RUNNING.id
        ? { preset: RUNNING.preset, modes: {}, sides: { players: { against } } }
        : { preset: board, modes: {} },
  };
}
