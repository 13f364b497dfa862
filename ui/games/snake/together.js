// The games of several snakes: how two people start one, and their words.

import { playerName, winStats } from '../../app/sides.js';
/** @import { Preset, Scene,  SnakeOptions, SnakeMatchScore, SnakeView } from '../../engine/types.js' */
/** @import { FormField } from '../../kit/form.js' */
/** @import { Way } from '../../app/game.js' */
import { icon } from '../../kit/icons.js';
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

import { twistsField } from './twists.js';

const name = translator('snake');
const together = translator('together');
const t = translator('snake.together');

const SPARE_LIVES = 2;
const MAPS = /** @type {const} */ (['gates', 'islands', 'crossing']);

/** @param {SnakeOptions} options */
export const isPair = ({ contest }) => contest?.drivers[1] === 'player';

/**
 * The pilot cannot play with portals or rivals.
 * @param {SnakeOptions} options
 */
export const hasPilot = ({ contest, portals, map }) => !(contest || portals || map);

/**
 * @param {Preset<SnakeOptions>[]} presets
 * @returns {Way<SnakeOptions>[]}
 */
export function ways(presets) {
  /** @type {(name: string, label: string, choices: Record<string, string>) => FormField} */
  const choice = (name, label, choices) => ({ kind: 'choice', name, label, choices });
  const maps = Object.fromEntries(MAPS.map((id) => [id, name(id)]));
  const ground = [
    choice('board', t('board'), { classic: t('open'), portals: name('portals'), ...maps }),
    choice('speed', name('speed'), { slow: name('slow'), medium: name('medium'), fast: name('fast') }),
  ];
  return [
    {
      id: 'snake-pair',
      title: name('pair'),
      note: t(byInput('pairNote')),
      picture: icon('together'),
      fields: [
        ...ground,
        twistsField(),
        choice('favoured', t('spareLives'), {
          even: t('nobody'),
          first: playerName(0),
          second: playerName(1),
        }),
      ],
      usual: { board: 'classic', speed: 'slow', favoured: 'even' },
      options: ({ board, speed, twists, favoured }) => ({
        ...(presets.find(({ id }) => id === board) ?? presets[0]).options,
        speed,
        portals: board === 'portals',
        twists,
        contest: {
          drivers: ['player', 'player'],
          wins: [0, 0],
          spareLives: [favoured === 'first' ? SPARE_LIVES : 0, favoured === 'second' ? SPARE_LIVES : 0],
        },
      }),
    },
  ];
}

/**
 * @param {SnakeOptions} options
 * @param {Pick<SnakeMatchScore, 'wins'>} standing
 * @param {string[] | null} [names]
 */
export const matchStats = (options, { wins }, names) =>
  winStats(wins, { names: isPair(options) ? names : [together('you'), name('rivals')] });

/** @param {Scene<SnakeOptions, SnakeView>} scene */
export function lifeStats({ options, view, names, seat }) {
  const owner = options.contest?.spareLives?.findIndex((lives) => lives > 0) ?? -1;
  if (owner < 0) return [];
  const label = owner === seat ? t('yourLives') : t('livesOf', { name: playerName(owner, { names, seat }) });
  return [{ id: 'lives', label, value: String(view.standing?.spareLives?.[owner] ?? 0) }];
}

/**
 * @param {Scene<SnakeOptions, SnakeView>} scene
 * @param {SnakeMatchScore} standing
 */
export function matchVerdict({ view, ending, names }, { wins, isDecided }) {
  const outcome = ending?.outcome ?? 'draw';
  const stake = isDecided ? 'Match' : 'Round';
  const title =
    typeof outcome === 'object'
      ? together(`wins${stake}`, { who: playerName(outcome.winner, { names }) })
      : t(/** @type {const} */ ({ won: `won${stake}`, lost: `lost${stake}`, draw: 'draw' })[outcome]);
  const wasHeadOn = [view, ...view.rivals].some(({ crash, body }) => crash === 'head' && body.length > 0);
  const detail = t(wasHeadOn ? 'headOn' : isDecided ? 'final' : 'standing');
  return { title, detail, figure: wins.join('–'), next: t(isDecided ? 'newMatch' : 'nextRound') };
}
