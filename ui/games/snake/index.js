/** @import { SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { GameUi } from '../../app/game.js' */
import { byInput } from '../../kit/input.js';
import { formatNumber, sentences, translator } from '../../kit/language.js';
import { badges } from './badges.js';
import { card } from './card.js';
import { chooser } from './chooser.js';
import { guide } from './guide.js';
import { live } from './live.js';
import { mount } from './play.js';
import { drawLook, drawPoster } from './poster.js';
import { mountReplay } from './replay.js';
import { journey, placeOfStage, stageGoal, stageStats, stageVerdict } from './stages.js';
import { isPair, lifeStats, matchStats, matchVerdict, ways } from './together.js';
import { twistRules } from './twists.js';

const t = translator('snake');

const exercise = translator('snake.exercises');

/** A quick run of apples climbs in pitch. */
const BITES = /** @type {const} */ (['eat', 'eat2', 'eat3', 'eat4', 'eat5']);

const PRACTICE = /** @type {const} */ ({
  length: 3,
  speed: 'slow',
  wrap: false,
  solidTail: false,
  peaceful: true,
});
/** @satisfies {Record<string, SnakeOptions>} */
const EXERCISES = {
  steer: { ...PRACTICE, rows: 12, cols: 10, goal: 5 },
  turn: { ...PRACTICE, rows: 9, cols: 5, goal: 10 },
  fill: { ...PRACTICE, rows: 6, cols: 4, speed: 'relaxed', goal: 21 },
};

/** @type {GameUi<SnakeOptions, SnakeView, SnakeAction>} */
export const game = {
  ...card,
  guide,
  mount,
  mountReplay,
  realTime: true,
  together: {
    ways,
    isDuel: ({ contest }) => Boolean(contest),
    score: (options) => matchStats(options, options.contest ?? { wins: [0, 0] }),
  },

  live,
  badges,
  chooser,
  drawPoster,
  title: translator('snake.titles'),
  look: { part: 'snake', draw: drawLook },
  exercises: () =>
    /** @type {(keyof typeof EXERCISES)[]} */ (Object.keys(EXERCISES)).map((id) => ({
      id,
      title: exercise(id),
      note: exercise(`${id}Note`),
      options: EXERCISES[id],
    })),
  scoreName: () => t('score'),
  place: ({ options: { stage } }) => (stage ? placeOfStage(stage) : 'orchard'),
  journey,
  describe: (options) => t('summary', { ...options, speed: t(options.speed) }),

  effects(before, after) {
    // A fast pilot would play the sounds too often.
    if (after.pilot) return [];
    if (String(after.standing?.spareLives) !== String(before.standing?.spareLives)) return ['wall'];
    const [second, secondBefore] = [after, before].map(({ rivals }) => rivals[0]?.body.length);
    if (after.meals > before.meals) return [BITES[Math.min(after.run, BITES.length) - 1]];
    if (second > secondBefore) return ['eat'];
    if (after.eaten < before.eaten) return ['wall'];
    const [keys, keysBefore] = [after, before].map(
      ({ items }) => items?.locks.filter(({ key }) => key).length ?? 0,
    );
    if (keys < keysBefore) return ['flag'];
    return after.blocked && !before.blocked ? ['wall'] : [];
  },

  fields: () => [
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'length', label: t('length'), step: 1 },
    { kind: 'switch', name: 'wrap', label: t('wrap'), note: t('wrapNote') },
    { kind: 'switch', name: 'solidTail', label: t('solidTail'), note: t('solidTailNote') },
  ],

  stats(scene) {
    const [{ points, body, eaten, ghost, standing }, { options, names }] = [scene.view, scene];
    const score = { id: 'score', label: t('score'), value: String(points) };
    if (standing)
      return [...matchStats(options, standing, names), ...(isPair(options) ? lifeStats(scene) : [score])];
    if (options.stage)
      return stageStats(options.imported ? { ...options.stage, stars: [] } : options.stage, scene.view);
    if (options.goal) return [{ id: 'apples', label: t('apples'), value: `${eaten} / ${options.goal}` }];
    return [
      score,
      options.maze
        ? { id: 'apples', label: t('apples'), value: `${eaten} / ${options.maze.target}` }
        : { id: 'length', label: t('length'), value: String(body.length) },
      ...(ghost
        ? [{ id: 'lead', label: t('lead'), value: formatNumber(ghost.lead, { signDisplay: 'exceptZero' }) }]
        : []),
    ];
  },

  status({ view, options, moves, paused, assisted, isRanked }) {
    const counts = isRanked && !assisted;
    if (moves === 0 && !view.blocked) {
      // Several rules are listed over the board.
      const rules = twistRules(options);
      const about =
        rules.length === 1 ? rules[0] : options.stage && !options.imported && stageGoal(options.stage);
      return sentences(about, t(byInput(isPair(options) ? 'beginPair' : 'begin')));
    }
    if (paused) return t('paused');
    if (view.standing) return t('outlast');
    if (view.pilot) return t(view.pilot.sure ? 'sure' : 'unsure');
    if (view.blocked) return t('blocked');
    return options.ghost && !view.ghost && counts ? t('noGhost') : '';
  },

  verdict(scene) {
    const { view, ending } = scene;
    if (view.standing) return matchVerdict(scene, view.standing);
    const [n, ghost, { goal, maze }] = [view.points, ending?.rivalScore ?? null, scene.options];
    const isWon = ending?.outcome === 'won';
    const title = t(/** @type {'wall' | null} */ (view.crash) ?? (isWon ? 'won' : 'finished'));
    const { stage } = scene.options;
    if (stage && !scene.options.imported)
      return stageVerdict(stage, view, view.crash && title, scene.assisted);
    const apples = t('target', { n: view.eaten });
    if (goal && isWon)
      return { title: t('goalMet'), detail: t('goalMetDetail'), figure: apples, next: t('realGame') };
    const target = goal ?? maze?.target ?? 0;
    if (view.eaten < target) return { title, detail: t('short', { n: target - view.eaten }), figure: apples };
    if (ghost === null) return { title, detail: n === 0 ? t('noApple') : undefined };
    return {
      title: t(n > ghost ? 'beatGhost' : n < ghost ? 'ghostWon' : 'tiedGhost'),
      detail: t('raceDetail', { n, ghost }),
    };
  },
};
