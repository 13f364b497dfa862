/** @import { Entry, HistoryFilter, KeptGame } from '../engine/types.js' */
import { askKept, askProgress } from '../engine/client.js';
import { GAMES, gameById } from '../games/index.js';
import { button, oneAtATime } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { segments } from '../kit/form.js';
import { formatMoment, translator } from '../kit/language.js';
import { confirm } from '../kit/question.js';
import { openSheet } from '../kit/sheet.js';
import { tabs } from '../kit/tabs.js';
import { report } from '../screens/errors.js';
import { openTable, progressChanged, watch } from '../screens/navigation.js';
import { deletedButton } from './deleted.js';
import { describeKept, gameChoices, gameRow, invitation, outcomeOf, storedName } from './entries.js';

const common = translator('common');
const t = translator('progress');

const PAGE_GAMES = 30;

/** @param {Entry} entry */
function finishedRow(entry) {
  const { game, name, endedUnixMs } = entry;
  const title = name ?? storedName(entry);
  const note = formatMoment(endedUnixMs);
  return gameRow({ action: 'watch', game, title, note, end: el('b', {}, outcomeOf(entry)) }, () =>
    watch(entry),
  );
}

/**
 * @param {KeptGame} kept
 * @param {() => void} onChange
 */
function keptRow(kept, onChange) {
  const { id, game } = kept;
  const words = describeKept(kept);
  const resume = () => askKept({ type: 'resume', id }).then(() => openTable(game), report);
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
  const list = el('div', { class: 'rows' });
  const more = button(
    { action: 'more', label: t('more') },
    oneAtATime(() => extend().catch(report)),
  );
  async function extend() {
    const { total, games } = await askProgress({
      type: 'history',
      game,
      only,
      skip: list.children.length,
      take: PAGE_GAMES,
    });
    list.append(...games.map(finishedRow));
    more.hidden = list.children.length >= total;
  }
  await extend();
  if (list.children.length > 0) return [list, more];
  return [only ? el('p', { class: 'empty' }, t('noMatch')) : invitation(game ? gameById(game) : GAMES[0])];
}

export async function openHistory() {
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
    const kept = (await askKept({ type: 'list' })).filter((kept) => !only && (!game || kept.game === game));
    const rows = kept.map((kept) => keptRow(kept, () => progressChanged() && refresh()));
    const unfinished = [
      el('h3', {}, t('kept')),
      el('div', { class: 'rows' }, ...rows),
      el('h3', {}, t('finished')),
    ];
    const hasDeleted = (await askKept({ type: 'deleted' })).length > 0;
    return [
      hasDeleted && deletedButton(refresh),
      ...(rows.length > 0 ? unfinished : []),
      ...(await finishedList(game, only)),
    ];
  });
  const choices = {
    any: t('any'),
    won: t('won'),
    lost: t('lost'),
    daily: common('daily'),
    levels: t('levels'),
    together: common('together'),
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
  openSheet('tall paged wide').show(
    common('history'),
    el('div', { class: 'columns filters' }, bar, filter),
    page,
  );
}
