// The Learn page: what to do next, and the lessons and themes as pictures on a path.

/** @import { Drill, LearnOverview } from '../../engine/types.js' */
/** @import { AnyGame, Learning } from '../../app/game.js' */

import { dayOf } from '../../app/dates.js';
import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { startOnce } from '../../app/start.js';
import { pictureStop, trail } from '../../art/trail.js';
import { askLearn } from '../../engine/client.js';
import { showWay } from '../../games/ways.js';
import { button } from '../../kit/button.js';
import { el, topSheet } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { sheetEvents } from '../../kit/sheet.js';
import { drillName } from './drills.js';

const t = translator('learn');

/** @type {(game: string, drill: Drill) => () => unknown} */
const opening = (game, drill) => () => open({ screen: 'puzzle', game, drill, inCourse: true });

/** On a wide screen the lessons and the themes stand side by side. */
const columns = () => (innerWidth > 1000 ? 5 : 3);

/**
 * @param {string} game
 * @param {LearnOverview} overview
 */
function drills(game, { rating, bestRush, due, later }) {
  const pictures = /** @type {const} */ ({ puzzles: 'bulb', rush: 'stopwatch', practice: 'restart' });
  /** @type {(drill: Drill & { kind: keyof typeof pictures }, note: string, disabled?: boolean) => HTMLElement} */
  const tile = (drill, note, disabled = false) => {
    const content = [icon(pictures[drill.kind]), el('strong', {}, t(drill.kind)), el('small', {}, note)];
    const element = el(
      'button',
      { class: 'box drill', type: 'button', 'data-action': drill.kind, disabled },
      ...content,
    );
    element.addEventListener('click', opening(game, drill));
    return element;
  };
  return el(
    'div',
    { class: 'drills' },
    tile(
      { kind: 'puzzles', theme: null },
      rating === null ? t('unrated') : t('rating', { rating: String(rating) }),
    ),
    tile({ kind: 'rush' }, bestRush > 0 ? t('bestRush', { n: bestRush }) : t('threeMinutes')),
    tile(
      { kind: 'practice' },
      due > 0 ? t('due', { n: due }) : later > 0 ? t('later', { n: later }) : t('noneDue'),
      due === 0,
    ),
  );
}

/**
 * @param {string} game
 * @param {Learning} learning
 * @param {LearnOverview} overview
 */
function course(game, learning, { lessons }) {
  const next = lessons.find(({ passed }) => !passed);
  const stops = lessons.map(({ id, passed }) =>
    pictureStop(
      { 'data-action': `lesson-${id}`, 'data-passed': `${passed}` },
      { picture: learning.picture(id), name: learning.name(id), isDone: passed, isCurrent: id === next?.id },
      opening(game, { kind: 'lesson', id }),
    ),
  );
  const tally = t('tally', { done: lessons.filter(({ passed }) => passed).length, all: lessons.length });
  return trail({ place: 'garden', title: t('lessons'), tally, columns: columns(), stops });
}

/**
 * @param {string} game
 * @param {Learning} learning
 * @param {LearnOverview} overview
 */
function themes(game, learning, overview) {
  const stops = overview.themes.map(({ id, solved, tried, strength }) => {
    const note = [strength && t(strength), tried > 0 && t('tally', { done: solved, all: tried })];
    return pictureStop(
      { 'data-action': `theme-${id}`, 'data-strength': strength ?? false },
      { picture: learning.picture(id), name: learning.name(id), note: note.filter(Boolean).join(' · ') },
      opening(game, { kind: 'puzzles', theme: id }),
    );
  });
  return trail({ place: 'woods', title: t('themes'), tally: '', columns: columns(), stops });
}

/** @param {AnyGame} game one without lessons */
function exercises(game) {
  const rows = (game.exercises?.() ?? []).map(({ id, title, note, options }) => {
    const words = el('span', { class: 'row-text' }, el('strong', {}, title), el('small', {}, note));
    const row = el(
      'button',
      { class: 'row exercise', type: 'button', 'data-action': `exercise-${id}` },
      game.preview(options),
      words,
      icon('play'),
    );
    row.addEventListener('click', () => startOnce(game.id, { type: 'new', options, keep: true }));
    return row;
  });
  return el('div', { class: 'rows' }, ...rows);
}

/** @param {AnyGame} game */
async function page(game) {
  const { id, learning } = game;
  if (!learning) return [exercises(game)];
  const overview = await askLearn({ type: 'overview', game: id, today: dayOf(new Date()) });
  const { next, lessons } = overview;
  const { tryOut } = learning;
  const label = t(next.kind === 'lesson' ? 'nextLesson' : 'nextDrill', { name: drillName(next, learning) });
  return [
    el(
      'div',
      { class: 'actions' },
      button({ action: 'next-drill', label, look: 'primary' }, opening(id, next)),
      tryOut &&
        lessons.some((lesson) => lesson.passed && lesson.id === tryOut.after) &&
        button({ action: 'try-out', label: tryOut.label(), icon: 'play' }, () =>
          startOnce(id, { type: 'new', options: tryOut.options, keep: true }),
        ),
    ),
    drills(id, overview),
    el('div', { class: 'columns' }, course(id, learning, overview), themes(id, learning, overview)),
  ];
}

/** @param {import('../../app/route.js').RouteTo<'learn'>} route */
export async function show(route) {
  const shown = await showWay(route, page);
  if (!shown) return;
  const { element, signal } = shown.sheet;
  sheetEvents.addEventListener('change', () => topSheet() === element && shown.refresh().catch(report), {
    signal,
  });
}
