/** @import { Handover } from '../../app/files.js' */

import { dayOf } from '../../app/dates.js';
import { explain, report } from '../../app/errors.js';
import { canShareFiles, chooseFile, exportFile, shareFile } from '../../app/files.js';
import { progressChanged } from '../../app/progress-events.js';
import { changeSettings } from '../../app/settings.js';
import { askApp, askBackup, openFile } from '../../engine/client.js';
import { sync } from '../../engine/host.js';
import { button, notTwice } from '../../kit/button.js';
import { copy } from '../../kit/clipboard.js';
import { el, fill } from '../../kit/dom.js';
import { formatMoment, sentences, translator } from '../../kit/language.js';
import { settings, settingsEvents } from '../../kit/preferences.js';
import { askText, confirm } from '../../kit/question.js';
import { describeAdded } from './added.js';

const t = translator('sync');

/** Fires `download` when a backup has gone to the browser, with no word on what became of it. */
const backupEvents = new EventTarget();

/** @param {number} backedUpUnixMs */
const recordBackup = (backedUpUnixMs) => changeSettings({ backedUpUnixMs });

/**
 * Only a backup that is known to have been handed over is recorded.
 * @param {boolean} forMessage
 * @param {(text: string) => Promise<Handover>} handOver
 */
const makeBackup = (forMessage, handOver) =>
  askBackup({ type: 'export', forMessage }).then(async (text) => {
    const outcome = await handOver(text);
    if (outcome === 'done') recordBackup(Date.now());
    if (outcome === 'unknown') backupEvents.dispatchEvent(new Event('download'));
  }, report);

const fileName = () => `nine-lives-${dayOf(new Date())}.json`;

export const exportBackup = notTwice(() => makeBackup(false, (text) => exportFile(fileName(), text)));

/** Through the share sheet, or as an export where there is none. */
export const sendBackup = notTwice(() => makeBackup(false, (text) => shareFile(fileName(), text)));

export const copyBackup = () => makeBackup(true, async (text) => ((await copy(text)) ? 'done' : 'none'));

/** For a move to another browser. It is recorded as no backup, since the next copy replaces it. */
export const copyProgress = () => askBackup({ type: 'export', forMessage: true }).then(copy, report);

function describeLastBackup() {
  const { backedUpUnixMs } = settings;
  return backedUpUnixMs ? t('lastBackup', { date: formatMoment(backedUpUnixMs) }) : t('noBackup');
}

/** The host has tried to save by the time that it replies to an import or an erasure. */
const isSaving = async () => (await askApp({ type: 'home' })).isSaving;

/**
 * @param {Blob} file
 * @returns {Promise<{ isSaved: boolean, words: string }>}
 */
export async function importBackup(file) {
  const added = await openFile({ type: 'backup' }, file);
  const isSaved = await isSaving();
  progressChanged();
  return { isSaved, words: isSaved ? describeAdded(added) : t('importNotSaved') };
}

/**
 * @param {() => unknown} onChange called when the progress has changed
 * @param {AbortSignal} signal
 */
export function backupSection(onChange, signal) {
  const last = el('small', { 'data-last-backup': true }, describeLastBackup());
  settingsEvents.addEventListener('change', () => fill(last, describeLastBackup()), { signal });
  const note = el('div', { class: 'backup-note', role: 'status' });

  function askAboutDownload() {
    const madeAt = Date.now();
    const found = button({ action: 'have-file', label: t('haveFile'), icon: 'tick' }, () => {
      recordBackup(madeAt);
      fill(note);
    });
    const question = el('div', { class: 'page' }, el('p', {}, t('downloadAsked')), found);
    fill(note, question).scrollIntoView({ block: 'nearest' });
  }
  backupEvents.addEventListener('download', askAboutDownload, { signal });

  /**
   * @param {Blob} file
   * @returns {Promise<string | undefined>} why it was refused
   */
  async function merge(file) {
    fill(note, t('working'));
    try {
      const { isSaved, words } = await importBackup(file);
      fill(note, isSaved ? words : el('p', { class: 'form-error' }, words));
      onChange();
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
  const text = sentences(t('eraseText'), sync && t('erasePaired'));
  async function erase() {
    // A browser that is connected would bring it all back at once.
    await sync?.send({ type: 'stop' });
    await askBackup({ type: 'erase' });
    fill(note, (await isSaving()) ? t('erased') : el('p', { class: 'form-error' }, t('eraseNotSaved')));
    progressChanged();
    onChange();
  }
  return el(
    'section',
    { class: 'page' },
    el('div', { class: 'lead' }, el('h3', {}, t('backup')), el('small', {}, t('backupNote')), last),
    canShareFiles() && button({ action: 'send-backup', label: t('sendBackup'), icon: 'share' }, sendBackup),
    el(
      'div',
      { class: 'pairs' },
      button({ action: 'export', label: t('export'), icon: 'share' }, exportBackup),
      button({ action: 'import', label: t('import'), icon: 'import' }, () => chooseFile(merge)),
      button({ action: 'copy', label: t('copy'), look: 'quiet' }, copyBackup),
      button({ action: 'paste', label: t('paste'), look: 'quiet' }, paste),
    ),
    note,
    button({ action: 'erase', label: t('erase'), icon: 'bin', look: 'quiet' }, () =>
      confirm({ title: t('eraseTitle'), text, label: t('erase'), danger: true }, () => erase().catch(report)),
    ),
  );
}
