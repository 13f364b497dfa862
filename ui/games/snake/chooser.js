/** @import { Setup, SnakeOptions } from '../../engine/types.js' */
/** @import { Condition } from '../../kit/form.js' */

import { glyph } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { MODES } from './card.js';
import { lawnPicture } from './lawn.js';
import { asOptions, modesField, modesOf } from './modes.js';
import { isPair } from './together.js';
import { twistsField } from './twists.js';

const t = translator('snake');
const together = translator('snake.together');

/** The open ones by size, and then those with a map. */
const BOARDS = /** @type {const} */ ([
  'small',
  'garden',
  'meadow',
  'tall',
  'classic',
  'large',
  'gates',
  'islands',
  'crossing',
]);
const DIAL = 'M4 18a9 9 0 1116 0';
const SPEEDS = {
  relaxed: 'M5 10h11v4a5.5 5.5 0 01-11 0zM16 11h1.5a2.5 2.5 0 010 5H15.5M8.5 4v3M12.5 4v3',
  slow: `${DIAL}M12 14l-5-1.5`,
  medium: `${DIAL}M12 14V8.5`,
  fast: `${DIAL}M12 14l5-1.5`,
  rising: 'M3.5 18L10 11.5l3.5 3.5L20.5 7M15.5 7h5v5',
};

/** @param {SnakeOptions} options */
const groundOf = ({ rows, cols, length, map }) => String([rows, cols, length, map]);

/**
 * @param {Setup<SnakeOptions>} setup
 * @returns {import('../../app/game.js').Chooser}
 */
export function chooser({ presets, options: offered, scene }) {
  const grounds = Object.fromEntries(
    BOARDS.map((board) => [board, presets.filter(({ id }) => id === `${board}-slow`)[0].options]),
  );
  const current = scene?.options.contest && !isPair(scene.options) ? scene.options : offered;
  const [, ...rivals] = current.contest?.drivers ?? [];
  /** @type {Condition} */
  const hasRivals = ({ modes }) => modes.includes('rivals');
  /** @type {Condition} */
  const isAlone = (values) => !hasRivals(values);
  const boards = BOARDS.map((board) => [board, { label: t(board), picture: lawnPicture(grounds[board]) }]);
  const speeds = Object.entries(SPEEDS).map(([speed, d]) => [
    speed,
    { label: t(/** @type {'slow'} */ (speed)), picture: glyph(d) },
  ]);
  const strengths = { easy: t('easyRival'), medium: t('mediumRival'), hard: t('hardRival') };
  return {
    fields: [
      { kind: 'pictures', name: 'board', label: together('board'), choices: Object.fromEntries(boards) },
      { kind: 'pictures', name: 'speed', label: t('speed'), choices: Object.fromEntries(speeds) },
      twistsField(),
      modesField([...MODES, 'rivals'], {
        peaceful: isAlone,
        ghost: isAlone,
        portals: ({ board }) => !grounds[board].map,
      }),
      {
        kind: 'choice',
        name: 'count',
        label: together('count'),
        choices: { 1: '1', 2: '2', 3: '3' },
        when: hasRivals,
      },
      { kind: 'choice', name: 'strength', label: together('strength'), choices: strengths, when: hasRivals },
    ],
    values: {
      board:
        BOARDS.find((board) => !current.maze && groundOf(grounds[board]) === groundOf(current)) ?? 'garden',
      speed: current.speed,
      twists: current.stage ? [] : (current.twists ?? []),
      modes: [...modesOf(current), ...(rivals.length > 0 ? ['rivals'] : [])],
      count: String(rivals.length || 1),
      strength: rivals[0] ?? 'easy',
    },
    read(values) {
      const { board, speed, modes, twists, count, strength } = values;
      const isChosen = (/** @type {SnakeOptions} */ it) =>
        it.speed === speed && groundOf(it) === groundOf(grounds[board]);
      const drivers = ['player', ...Array(Number(count)).fill(strength)];
      return {
        preset: presets.filter(({ options }) => isChosen(options))[0].id,
        modes: { ...asOptions(modes), speed, twists },
        sides: hasRivals(values) ? { contest: { drivers, wins: [0, 0] } } : undefined,
      };
    },
  };
}
