import { askLedger } from '../engine/client.js';
import { sync } from '../engine/host.js';
import { button } from '../kit/button.js';
import { copy } from '../kit/clipboard.js';
import { el, fill } from '../kit/dom.js';
import { base64Of, chooseFile, exportFile } from '../kit/files.js';
import { askText, confirm } from '../kit/question.js';
import { dayOf } from '../progress/dates.js';
import { explain, report } from '../screens/errors.js';
import { progressChanged } from '../screens/navigation.js';
import { describeAdded, t } from './strings.js';

/** The engine's limit, checked here too so that a larger file is never read into memory. */
const MAX_BYTES = 256 * 2 ** 20;

/** @param {(text: string) => unknown} use */
const withBackup = (use) => askLedger({ type: 'export' }).then(({ text }) => use(text), report);

export const exportBackup = () =>
  withBackup((text) => exportFile(`nine-lives-${dayOf(new Date())}.json`, text));

export function backupSection() {
  const note = el('div', { class: 'backup-note', role: 'status' });

  /**
   * @param {Blob} file
   * @returns {Promise<string | undefined>} why it was refused
   */
  async function merge(file) {
    fill(note, t('working'));
    try {
      if (file.size > MAX_BYTES) throw { kind: 'fileTooLarge', max: MAX_BYTES };
      fill(note, describeAdded(await askLedger({ type: 'import', base64: await base64Of(file) })));
      progressChanged();
    } catch (thrown) {
      const cause = explain(thrown);
      fill(note, el('p', { class: 'form-error' }, cause));
      return cause;
    }
  }

  const paste = () =>
    askText({ title: t('paste'), label: t('import'), note: t('pasteNote') }, (text) =>
      merge(new Blob([text])),
    );
  const text = [t('eraseText'), sync && t('erasePaired')].filter(Boolean).join(' ');
  const erase = () =>
    askLedger({ type: 'erase' }).then(() => progressChanged() && fill(note, t('erased')), report);
  return el(
    'section',
    { class: 'page' },
    el('div', { class: 'lead' }, el('h3', {}, t('backup')), el('small', {}, t('backupNote'))),
    el(
      'div',
      { class: 'pairs' },
      button({ action: 'export', label: t('export'), icon: 'share' }, exportBackup),
      button({ action: 'import', label: t('import'), icon: 'import' }, () => chooseFile(merge)),
      button({ action: 'copy', label: t('copy'), look: 'quiet' }, () => withBackup(copy)),
      button({ action: 'paste', label: t('paste'), look: 'quiet' }, paste),
    ),
    note,
    button({ action: 'erase', label: t('erase'), icon: 'bin', look: 'quiet' }, () =>
      confirm({ title: t('eraseTitle'), text, label: t('erase'), danger: true }, erase),
    ),
  );
}
