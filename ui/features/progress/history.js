/** @import { Entry, HistoryFilter, KeptGame } from '../../engine/types.js' */

import { arriveOnce } from '../../app/arrivals.js';
import { report } from '../../app/errors.js';
import { progressChanged, progressEvents } from '../../app/progress-events.js';
import { open } from '../../app/routes.js';
import { challengeVerdict } from '../../app/sides.js';
import { askKept, askProgress } from '../../engine/client.js';
import { GAMES, gameById, gameChoices } from '../../games/index.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { segments } from '../../kit/form.js';
import { formatMoment, translator } from '../../kit/language.js';
import { longList } from '../../kit/long-list.js';
import { confirm } from '../../kit/question.js';
import { tabs } from '../../kit/tabs.js';
import { describeKept, gameRow, invitation, outcomeOf, storedName } from './entries.js';
import { showProgressPage } from './panel.js';

const common = translator('common');
const t = translator('progress');

/** @param {Entry} entry */
function finishedRow(entry) {
  const { game, name, endedUnixMs, options, comparisons } = entry;
  const title = name ?? storedName(entry);
  const verdicts = comparisons.slice(-1).map((it) => challengeVerdict(gameById(game), options, it).title);
  const note = [...verdicts, formatMoment(endedUnixMs)].join(' · ');
  return gameRow({ action: 'watch', game, title, note, end: el('b', {}, outcomeOf(entry)) }, () =>
    arriveOnce({ kind: 'history', id: entry.id }),
  );
}

/**
 * @param {KeptGame} kept
 * @param {() => void} onChange
 */
function keptRow(kept, onChange) {
  const { id, game } = kept;
  const words = describeKept(kept);
  const resume = () => askKept({ type: 'resume', id }).then(() => open({ screen: 'play', game }), report);
  const question = {
    title: t('discard', { name: words.title }),
    text: t('discardText'),
    label: t('delete'),
    danger: true,
  };
  const discard = () => askKept({ type: 'discard', id }).then(onChange, report);
  return el(
    'div',
    { class: 'with-tools' },
    gameRow({ action: 'resume', ...words }, resume),
    button({ action: 'discard', label: question.title, icon: 'bin', look: 'round' }, () =>
      confirm(question, discard),
    ),
  );
}

/**
 * @param {string | undefined} game
 * @param {HistoryFilter | undefined} only
 */
async function finishedList(game, only) {
  const list = longList({
    look: 'rows',
    fetch: (span) =>
      askProgress({ type: 'history', game, only, ...span }).then(({ games, total }) => [games, total]),
    row: finishedRow,
    onError: report,
  });
  if ((await list.load()) > 0) return [list.element];
  return [only ? el('p', { class: 'empty' }, t('noMatch')) : invitation(game ? gameById(game) : GAMES[0])];
}

export async function show() {
  /** @type {HistoryFilter | undefined} */
  let only;
  const spec = {
    name: 'game',
    label: common('history'),
    choices: { all: t('all'), ...gameChoices() },
    first: 'all',
  };
  const { bar, page, refresh } = tabs(spec, async (choice) => {
    const game = choice === 'all' ? undefined : choice;
    const kept = longList({
      look: 'rows',
      fetch: (span) => askKept({ type: 'list', game, ...span }).then(({ games, total }) => [games, total]),
      row: (/** @type {KeptGame} */ it) => keptRow(it, () => progressChanged() && refresh()),
      onError: report,
    });
    const unfinished = [el('h3', {}, t('kept')), kept.element, el('h3', {}, t('finished'))];
    const hasDeleted = (await askKept({ type: 'deleted' })).length > 0;
    return [
      hasDeleted &&
        button({ action: 'deleted', label: t('deleted'), icon: 'bin', look: 'quiet' }, () =>
          open({ screen: 'deleted' }),
        ),
      ...(!only && (await kept.load()) > 0 ? unfinished : []),
      ...(await finishedList(game, only)),
    ];
  });
  const choices = {
    any: t('any'),
    won: t('won'),
    lost: t('lost'),
    daily: common('daily'),
    levels: t('levels'),
    together: t('together'),
  };
  const filter = el(
    'div',
    { role: 'radiogroup', 'aria-label': t('filter') },
    segments('only', choices, 'any'),
  );
  filter.addEventListener('change', ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    only = value === 'any' ? undefined : /** @type {HistoryFilter} */ (value);
    refresh().catch(report);
  });
  await refresh();
  const { signal } = showProgressPage('history', el('div', { class: 'columns filters' }, bar, filter), page);
  progressEvents.addEventListener('putBack', refresh, { signal });
}
