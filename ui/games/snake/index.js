/** @import { SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */
import { byInput } from '../../kit/input.js';
import { formatNumber, translator } from '../../kit/language.js';
import { badges } from './badges.js';
import { mount } from './board.js';
import { card, MODES } from './card.js';
import { guide } from './guide.js';
import { lawnPicture } from './lawn.js';
import { MAZE_PLACES, openMazes, placeOfMaze } from './maze-map.js';
import { mountReplay } from './replay-board.js';

const t = translator('snake');

const SPEEDS = /** @type {const} */ (['relaxed', 'slow', 'medium', 'fast', 'rising']);

/** @type {GameUi<SnakeOptions, SnakeView, SnakeAction>} */
export const snake = {
  ...card,
  guide,
  mount,
  mountReplay,
  realTime: true,

  badges,
  preview: lawnPicture,
  scoreName: () => t('score'),
  place: ({ options: { maze } }) => (maze ? placeOfMaze(maze.number) : 'orchard'),
  journey: { places: MAZE_PLACES, label: () => t('mazes'), open: openMazes },

  groupOf({ id, options }) {
    if (options.maze) return 'journey';
    const [size, hasSpeeds] = /** @type {['small', string?]} */ (id.split('-'));
    return hasSpeeds ? { heading: t('board', { ...options, size: t(size) }), label: t(options.speed) } : null;
  },

  modes: () =>
    MODES.map((name) => ({
      kind: 'switch',
      name,
      label: t(name),
      note: t(`${name}Note`),
    })),

  helpCosts: () => t('helpCosts'),
  describe: (options) => t('summary', { ...options, speed: t(options.speed) }),

  effects(before, after) {
    // A fast pilot would play the sounds too often.
    if (after.pilot) return [];
    if (after.eaten > before.eaten) return ['eat'];
    return after.blocked && !before.blocked ? ['wall'] : [];
  },

  fields: () => [
    {
      kind: 'choice',
      name: 'speed',
      label: t('speed'),
      choices: Object.fromEntries(SPEEDS.map((speed) => [speed, t(speed)])),
    },
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'length', label: t('length'), step: 1 },
    { kind: 'switch', name: 'wrap', label: t('wrap'), note: t('wrapNote') },
    { kind: 'switch', name: 'solidTail', label: t('solidTail'), note: t('solidTailNote') },
  ],

  stats: ({ view: { points, body, eaten, ghost }, options: { maze } }) => [
    { id: 'score', label: t('score'), value: String(points) },
    maze
      ? { id: 'apples', label: t('apples'), value: `${eaten} / ${maze.target}` }
      : { id: 'length', label: t('length'), value: String(body.length) },
    ...(ghost
      ? [{ id: 'lead', label: t('lead'), value: formatNumber(ghost.lead, { signDisplay: 'exceptZero' }) }]
      : []),
  ],

  status({ view, options, moves, paused, assisted, isRanked }) {
    const counts = isRanked && !assisted;
    if (moves === 0 && !view.blocked) return t(byInput('begin'));
    if (paused) return t('paused');
    if (view.pilot) return t(view.pilot.sure ? 'sure' : 'unsure');
    if (view.blocked) return t('blocked');
    if (options.maze && view.eaten >= options.maze.target && counts) return t('reached');
    return options.ghost && !view.ghost && counts ? t('noGhost') : '';
  },

  verdict({ view, ending }) {
    const [n, ghost] = [view.points, ending?.rivalScore ?? null];
    const how = view.crash ?? (ending?.outcome === 'won' ? 'won' : 'finished');
    if (ghost === null) return { title: t(how), detail: t('detail', { n, length: view.body.length }) };
    return {
      title: t(n > ghost ? 'beatGhost' : n < ghost ? 'ghostWon' : 'tiedGhost'),
      detail: t('raceDetail', { n, ghost }),
    };
  },
};
