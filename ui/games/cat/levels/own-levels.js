/** @import { Level, LevelDraft, LevelEntry, LevelsCommand } from '../../../engine/types.js' */
/** @import { Play } from './editor.js' */

import { explain, report } from '../../../app/errors.js';
import { chooseFile, exportFile } from '../../../app/files.js';
import { open } from '../../../app/routes.js';
import { askApp, askLevels, openFile } from '../../../engine/client.js';
import { button } from '../../../kit/button.js';
import { el, fill, refill } from '../../../kit/dom.js';
import { translator } from '../../../kit/language.js';
import { longList } from '../../../kit/long-list.js';
import { confirm } from '../../../kit/question.js';
import { starRow } from '../../../kit/stars.js';
import { openEditor } from './editor.js';
import { thumbnail } from './thumbnail.js';

const common = translator('cat');
const progress = translator('progress');
const sync = translator('sync');
const t = translator('cat.levels');

/**
 * @param {LevelEntry} entry
 * @returns {Level}
 */
const levelOf = ({ name, options: { grid, cat, limit, level } }) => ({
  name,
  grid,
  cat,
  limit,
  board: level?.board ?? [],
});

/**
 * The player's own levels, with the ways to add to them and to share them.
 * @param {LevelDraft | null} draft
 * @param {Play} play
 * @param {AbortSignal} signal
 */
export async function ownLevels(draft, play, signal) {
  let total = 0;
  const actions = el('div', { class: 'actions' });
  const note = el('div', { class: 'own-levels-note', role: 'status' });
  const list = longList({
    look: 'columns',
    fetch: (span) => askLevels({ type: 'own', ...span }).then((own) => [own.levels, own.total]),
    row,
    onError: report,
  });

  /**
   * @template Reply
   * @param {Promise<Reply>} asked
   */
  async function awaited(asked) {
    fill(note, t('thinking'));
    try {
      const reply = await asked;
      fill(note);
      return reply;
    } catch (thrown) {
      fill(note, el('p', { class: 'form-error' }, explain(thrown)));
      return null;
    }
  }

  /** Judging takes time, and only the level that was tapped last is then opened. @type {unknown} */
  let lastTapped = null;

  /** @param {Extract<LevelsCommand, { type: 'keep' | 'remove' }>} command */
  async function change(command) {
    const isDone = (await awaited(askLevels(command).then(() => true))) !== null;
    if (isDone) await show();
    return isDone;
  }

  /** @param {Blob} file */
  async function importPack(file) {
    const imported = await awaited(openFile({ type: 'pack' }, file));
    if (!imported) return;
    await show();
    await tellOf(imported);
  }

  /** @param {import('../../../engine/types.js').Imported} imported */
  async function tellOf(imported) {
    const { isSaving } = await askApp({ type: 'home' });
    fill(note, isSaving ? t('imported', imported) : el('p', { class: 'form-error' }, sync('importNotSaved')));
  }

  async function exportPacks() {
    for (const [index, text] of ((await awaited(askLevels({ type: 'export' }))) ?? []).entries())
      await exportFile(`nine-lives-levels${index > 0 ? `-${index + 1}` : ''}.json`, text);
  }

  /** @param {LevelDraft | null} next */
  function saveDraft(next) {
    draft = next;
    // If the engine refuses this draft, the previous one stays stored. The editor shows the cause.
    askLevels({ type: 'draft', draft }).catch(() => {});
  }

  /** @param {LevelDraft | null} start */
  function edit(start) {
    if (draft && start !== draft) {
      return confirm({ title: t('dropTitle'), text: t('dropText'), label: t('drop') }, () => {
        saveDraft(null);
        edit(start);
      });
    }
    openEditor(start, play, {
      onChange: saveDraft,
      onKept() {
        saveDraft(null);
        show();
      },
      onClose: showActions,
    });
  }

  /** @param {LevelEntry} entry */
  function row(entry) {
    const level = levelOf(entry);
    const name = entry.name || t('untitled');
    const par = entry.options.level?.par;
    const facts = [common(level.cat), par && t('par', { n: par })].filter(Boolean).join(' · ');
    const words = el('span', {}, el('strong', {}, name), el('small', {}, facts), starRow(entry.stars));
    const opener = el('button', { 'data-action': 'play-level' }, thumbnail(level), words);
    opener.addEventListener('click', async () => {
      lastTapped = entry;
      // An import skips a par that is slow to compute, so it is computed here.
      const judged = par ? null : await awaited(askLevels({ type: 'judge', level }, signal));
      if (lastTapped === entry) play(judged?.kind === 'winnable' ? judged.options : entry.options);
    });
    const remove = async () => {
      const putBack = button({ action: 'put-back', label: t('putBack'), icon: 'undo' }, () =>
        change({ type: 'keep', level }),
      );
      if (!(await change({ type: 'remove', id: entry.id }))) return;
      fill(note, t('removed', { name }), putBack);
      putBack.focus({ preventScroll: true });
    };
    return el(
      'div',
      { class: 'own-level' },
      opener,
      button({ action: 'share', label: t('share', { name }), icon: 'share', look: 'round' }, () =>
        open({ screen: 'share', subjects: { level: { kind: 'level', level } } }),
      ),
      button({ action: 'edit', label: t('edit', { name }), icon: 'pencil', look: 'round' }, () =>
        edit({ id: entry.version, level }),
      ),
      button({ action: 'remove', label: t('remove', { name }), icon: 'bin', look: 'round' }, remove),
    );
  }

  function showActions() {
    const resume = draft?.id
      ? t('continueEdit', { name: draft.level.name || t('untitled') })
      : t('continueDraft');
    refill(
      actions,
      draft && button({ action: 'draft', label: resume, icon: 'pencil', look: 'primary' }, () => edit(draft)),
      button({ action: 'create', label: t('create'), look: draft ? 'plain' : 'primary' }, () => edit(null)),
      button({ action: 'import', label: t('import') }, () => chooseFile(importPack)),
      total > 0 && button({ action: 'export', label: t('export') }, exportPacks),
    );
  }

  async function show() {
    total = (await list.load().catch(report)) || 0;
    showActions();
    fill(note, total === 0 && t('empty'));
  }
  await show();
  const element = el(
    'div',
    { class: 'page' },
    actions,
    note,
    list.element,
    button({ action: 'deleted', label: progress('deleted'), icon: 'bin', look: 'quiet' }, () =>
      open({ screen: 'deleted' }),
    ),
  );
  /** @param {LevelDraft} tried it has a draft unless it was tried unchanged */
  const returnTo = (tried) => edit(draft ?? tried);
  return { element, show, returnTo, tellOf };
}
