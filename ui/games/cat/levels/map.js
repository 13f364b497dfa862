/** @import { CatOptions, LevelEntry } from '../../../engine/types.js' */
/** @import { CatSession } from '../board.js' */
import { askLevels } from '../../../engine/client.js';
import { el, topSheet } from '../../../kit/dom.js';
import { translator } from '../../../kit/language.js';
import { openSheet } from '../../../kit/sheet.js';
import { starRow } from '../../../kit/stars.js';
import { tabs } from '../../../kit/tabs.js';
import { report } from '../../../screens/errors.js';
import { ownLevels } from './own-levels.js';

const chapter = translator('cat.chapters');
const t = translator('cat.levels');

/** @typedef {(options: CatOptions) => Promise<void>} Play */

/**
 * @param {LevelEntry} level
 * @param {number} n
 * @param {boolean} isCurrent
 * @param {Play} play
 */
function levelCell({ options, stars }, n, isCurrent, play) {
  const element = el(
    'button',
    { class: stars > 0 ? 'level won' : 'level', 'data-level': n, 'aria-current': isCurrent && 'true' },
    el('span', { 'aria-hidden': 'true' }, String(n)),
    el('span', { class: 'unseen' }, t('level', { n })),
    starRow(stars),
  );
  element.addEventListener('click', () => play(options));
  return element;
}

/**
 * No level is locked: the one being played, or else the first not yet won, is only marked.
 * @param {LevelEntry[][]} chapters
 * @param {number | null} playing
 * @param {Play} play
 */
function chapterCards(chapters, playing, play) {
  const all = chapters.flat();
  const current = all[playing ? playing - 1 : all.findIndex(({ stars }) => stars === 0)];
  return chapters.map((levels, index) => {
    const number = /** @type {1} */ (index + 1);
    const earned = levels.reduce((sum, { stars }) => sum + stars, 0);
    const cells = levels.map((level) => levelCell(level, all.indexOf(level) + 1, level === current, play));
    return el(
      'section',
      { class: 'chapter' },
      el(
        'h3',
        {},
        chapter(`title${number}`),
        el('small', {}, t('earned', { earned, of: levels.length * 3 })),
      ),
      el('p', {}, chapter(`idea${number}`)),
      el('div', { class: 'honeycomb' }, ...cells),
    );
  });
}

/** @param {CatSession} session */
export async function openLevels(session) {
  const listed = await askLevels({ type: 'list' }).catch(report);
  if (!listed || session.signal.aborted || topSheet()) return;
  const { view, options } = session.scene;
  const sheet = openSheet('tall paged');
  /** @type {Play} */
  const play = async (options) => {
    if (await session.send({ type: 'new', options })) sheet.close();
  };
  const pages = {
    chapters: chapterCards(listed.chapters, view.levelNumber, play),
    own: [ownLevels(listed, play)],
  };
  const first = options.level && !options.level.imported && !view.levelNumber ? 'own' : 'chapters';
  const choices = { chapters: t('chapters'), own: t('own') };
  const { bar, page, refresh } = tabs(
    { name: 'page', label: t('levels'), choices, first },
    (choice) => pages[/** @type {typeof first} */ (choice)],
  );
  await refresh();
  sheet.show(t('levels'), bar, page);
  page.querySelector('[aria-current]')?.closest('.chapter')?.scrollIntoView({ block: 'nearest' });
}
