// The games in which a person is the cat: how they start, and their words.

import { otherName, playerName, winStats } from '../../app/sides.js';
/** @import { CatOptions, CatPlayers, CatView, Preset, Scene } from '../../engine/types.js' */
/** @import { Way } from '../../app/game.js' */
import { icon } from '../../kit/icons.js';
import { byInput } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

const name = translator('cat');
const together = translator('together');
const t = translator('cat.together');

/** @typedef {Scene<CatOptions, CatView>} CatScene */

/**
 * @param {Preset<CatOptions>[]} presets
 * @returns {Way<CatOptions>[]}
 */
export function ways(presets) {
  const [{ options: board }] = presets.filter(({ id }) => id === 'master');
  const handicaps = { even: t('even'), first: playerName(0), second: playerName(1) };
  return [
    {
      id: 'cat-pair',
      title: name('pair'),
      note: t('pairNote'),
      picture: icon('together'),
      fields: [{ kind: 'choice', name: 'handicap', label: t('handicap'), choices: handicaps }],
      usual: { handicap: 'even' },
      options: ({ handicap }) => ({ ...board, players: { pair: { handicap, wins: [0, 0] } } }),
    },
  ];
}

/** @param {CatOptions} options */
export const score = ({ players }) => winStats(players && 'pair' in players ? players.pair.wins : []);

/**
 * Whether a person's next move is the cat's.
 * @param {CatScene} scene
 */
export const isRunning = ({ options, view }) =>
  Boolean(options.players) && (!view.pair || view.choices.length > 0);

/**
 * Who plays which side, for the line beside the board.
 * @param {CatPlayers} players
 * @param {CatScene} scene
 * @returns {[string, string]}
 */
export function sides(players, scene) {
  if ('against' in players) return [t('youRun'), t(`${players.against}Rule`)];
  const cat = scene.view.pair?.cat ?? 1;
  if (scene.seat === cat) return [t('youRun'), t('builds', { who: otherName(scene) })];
  if (scene.seat !== null) return [t('youBuild'), t('runs', { who: otherName(scene) })];
  return [t('runs', { who: playerName(cat, scene) }), t('builds', { who: playerName(1 - cat, scene) })];
}

/** The counters and words that take the place of the usual ones. */
export const running = {
  /** @param {CatScene} scene */
  stats: ({ view: { pair, steps }, names }) =>
    pair ? winStats(pair.wins, { names }) : [{ id: 'steps', label: t('steps'), value: String(steps) }],

  /** @param {CatScene} scene */
  status({ view: { pair, choices }, names }) {
    if (!pair) return t(byInput('run'));
    return choices.length > 0
      ? t('toRun', { who: playerName(pair.cat, { names }) })
      : t('toBuild', { who: playerName(1 - pair.cat, { names }) });
  },

  /** @param {CatScene} scene */
  verdict({ view: { status, steps, pair }, ending, names }) {
    const how = status === 'escaped' ? 'free' : 'caught';
    if (typeof ending?.outcome !== 'object')
      return { title: t(how), detail: t(`${how}Detail`), figure: name('stepScore', { n: steps }) };
    const who = playerName(ending.outcome.winner, { names });
    const figure = pair?.wins.join('–');
    return { title: together('winsRound', { who }), detail: t(`${how}Pair`), figure, next: t('swap') };
  },
};

/** @param {CatOptions} options */
export const isDuel = ({ players }) => Boolean(players);

/** @type {NonNullable<import('../../app/game.js').GameUi<CatOptions, CatView, any>['live']>} */
export const live = {
  note: () => t('liveNote'),
  handicap: () => t('liveHandicap'),
  status({ view: { choices }, paused }, who) {
    if (paused) return t('theirTurn', { who });
    return t(choices.length > 0 ? 'yourStep' : 'yourWall');
  },
};
