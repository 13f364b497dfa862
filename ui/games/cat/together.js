// The games in which a person is the cat: how they start, and their words.

import { playerName, winStats } from '../../app/sides.js';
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
 * @param {CatView} view
 * @returns {[string, string]}
 */
export function sides(players, { pair }) {
  if ('against' in players) return [t('youRun'), t(`${players.against}Rule`)];
  const cat = pair?.cat ?? 1;
  return [t('runs', { who: playerName(cat) }), t('builds', { who: playerName(1 - cat) })];
}

/** The counters and words that take the place of the usual ones. */
export const running = {
  /** @param {CatScene} scene */
  stats: ({ view: { pair, steps } }) =>
    pair ? winStats(pair.wins) : [{ id: 'steps', label: t('steps'), value: String(steps) }],

  /** @param {CatScene} scene */
  status({ view: { pair, choices } }) {
    if (!pair) return t(byInput('run'));
    return choices.length > 0
      ? t('toRun', { who: playerName(pair.cat) })
      : t('toBuild', { who: playerName(1 - pair.cat) });
  },

  /** @param {CatScene} scene */
  verdict({ view: { status, steps, pair }, ending }) {
    const how = status === 'escaped' ? 'free' : 'caught';
    if (typeof ending?.outcome !== 'object')
      return { title: t(how), detail: t(`${how}Detail`), figure: name('stepScore', { n: steps }) };
    const who = playerName(ending.outcome.winner);
    const figure = pair?.wins.join('–');
    return { title: together('winsRound', { who }), detail: t(`${how}Pair`), figure, next: t('swap') };
  },
};

/** @param {CatOptions} options */
export const isDuel = ({ players }) => Boolean(players);
