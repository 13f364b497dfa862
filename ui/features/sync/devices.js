// The Sync panel: the paired devices, how the last sync went, and backups.

/** @import { PairedDevice, Settings, SyncStatus } from '../../engine/types.js' */
/** @import { Send } from './status.js' */
import { open } from '../../app/routes.js';
import { changeSettings } from '../../app/settings.js';
import { sync } from '../../engine/host.js';
import { button, notTwice } from '../../kit/button.js';
import { el, fill, refill, setText } from '../../kit/dom.js';
import { formRows } from '../../kit/form.js';
import { formatMoment, sentences, translator } from '../../kit/language.js';
import { applyLanguage, settings, settingsEvents } from '../../kit/preferences.js';
import { askText, confirm } from '../../kit/question.js';
import { openSheet } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { keepScreenOn, noteActivity } from '../../kit/wake-lock.js';
import { describeAdded } from './added.js';
import { backupSection, sendBackup } from './backup.js';
import { followSync } from './status.js';

const connect = translator('connect');
const failure = translator('syncErrors');
const t = translator('sync');

const MAX_NAME = 40;

/** The last pairing whose settings were taken, or whose offer of them was closed. */
let settledPairing = 0;

/**
 * @param {{ id: string | null, name: string }} device
 * @param {string} note
 * @param {Send} send
 */
function deviceRow({ id, name }, note, send) {
  const title = t('rename', { name });
  const rename = () =>
    askText(
      { title, label: t('save'), value: name, maxLength: MAX_NAME },
      async (name) => void (await send({ type: 'rename', id, name })),
    );
  const question = {
    title: t('remove', { name }),
    text: t('removeText'),
    label: t('removeLabel'),
    danger: true,
  };
  return el(
    'div',
    { class: 'row', 'data-device': id ? 'paired' : 'this' },
    el('span', { class: 'row-text' }, el('strong', {}, name), el('small', {}, note)),
    button({ action: 'rename', label: title, icon: 'pencil', look: 'round' }, rename),
    id &&
      button({ action: 'remove', label: question.title, icon: 'bin', look: 'round' }, () =>
        confirm(question, () => send({ type: 'remove', id })),
      ),
  );
}

/** @param {PairedDevice} device */
function describeDevice({ syncedUnixMs, unsent, reach }) {
  const when = syncedUnixMs === null ? t('never') : t('syncedAt', { date: formatMoment(syncedUnixMs) });
  const parts = [
    reach === 'connected' ? t('connected') : when,
    unsent && t('unsent', { n: unsent }),
    reach === 'newCodes' && t('newCodes'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * @param {Settings} offered
 * @param {() => void} closePanel its words are in the language that was in use
 */
async function takeSettings(offered, closePanel) {
  const isOtherLanguage = offered.language !== settings.language;
  changeSettings(offered);
  closePanel();
  if (isOtherLanguage && (await applyLanguage())) settingsEvents.dispatchEvent(new Event('language'));
  toast(t('settingsTaken'));
}

/**
 * @param {SyncStatus} status
 * @param {() => void} closePanel
 */
function describeActivity({ activity, isBrowser, devices, offeredSettings, pairings }, closePanel) {
  switch (activity.kind) {
    case 'idle':
      return [];
    case 'waiting':
      return [el('p', {}, t(isBrowser ? 'waitingInBrowser' : 'waiting'))];
    case 'done': {
      const moved = describeAdded(...(activity.earlier ?? [activity.added, activity.sent]));
      return [
        el('p', {}, sentences(t('done', activity), moved)),
        devices.some(({ reach }) => reach === 'connected') && el('p', {}, t('whileOpen')),
        offeredSettings &&
          pairings !== settledPairing &&
          button({ action: 'take-settings', label: t('takeSettings'), look: 'primary' }, () =>
            takeSettings(offeredSettings, closePanel),
          ),
      ];
    }
    case 'failed':
      return [
        el('p', { class: 'form-error', 'data-cause': activity.cause }, failure(activity.cause)),
        button({ action: 'instead', label: connect('asFile'), look: 'quiet' }, sendBackup),
      ];
    default:
      return [el('p', {}, t(activity.kind, activity))];
  }
}

/** @param {PairedDevice[]} devices */
const canCall = (devices) => devices.some(({ reach }) => reach === 'call');

/**
 * @param {SyncStatus} status
 * @param {Send} send
 */
function controls({ name, devices, automatic }, send) {
  const isInTouch = devices.some(({ reach }) => reach !== 'newCodes');
  const connectButton = button(
    {
      action: 'connect',
      label: t(isInTouch ? 'connectAnother' : 'connect'),
      icon: 'code',
      look: isInTouch ? 'plain' : 'primary',
    },
    () => open({ screen: 'connect' }),
  );
  const rows = el(
    'div',
    { class: 'rows' },
    deviceRow({ id: null, name }, t('thisDevice'), send),
    ...devices.map((device) => deviceRow(device, describeDevice(device), send)),
  );
  const stop = button({ action: 'stop', label: t(canCall(devices) ? 'stop' : 'disconnect') }, () =>
    send({ type: 'stop' }),
  );
  if (devices.length === 0) return [el('p', { class: 'form-note' }, t('intro')), connectButton, rows];
  if (!canCall(devices))
    return isInTouch ? [rows, el('div', { class: 'actions' }, stop, connectButton)] : [connectButton, rows];
  const start = button(
    { action: 'sync-now', label: t('syncNow'), icon: 'sync', look: 'primary' },
    notTwice(() => send({ type: 'start' })),
  );
  const [auto] = formRows(
    [{ kind: 'switch', name: 'automatic', label: t('automatic'), note: t('automaticNote') }],
    { automatic },
  );
  auto.addEventListener('change', async () => {
    const now = await send({ type: 'automatic', on: !automatic });
    // The change was refused, so the switch goes back.
    if (now?.automatic === automatic)
      Object.assign(auto.querySelector('input') ?? {}, { checked: automatic });
  });
  return [el('div', { class: 'actions' }, start, stop), auto, rows, connectButton];
}

/**
 * A sync may report under the player's finger, so controls that stay the same are not built again.
 * @param {SyncStatus} status
 */
const shapeOf = ({ name, devices, automatic }) =>
  JSON.stringify([name, automatic, devices.map(({ id, name, reach }) => [id, name, reach])]);

/**
 * Brings up to date what `shapeOf` leaves out.
 * @param {HTMLElement} section
 * @param {SyncStatus} status
 */
function updateControls(section, { devices, automatic, listening, activity }) {
  const notes = section.querySelectorAll('[data-device=paired] small');
  for (const [index, note] of notes.entries()) setText(note, describeDevice(devices[index]));
  const isConnected = devices.some(({ reach }) => reach === 'connected');
  const canStop = isConnected || (listening && !automatic && activity.kind !== 'done');
  section.querySelector('[data-action=stop]')?.toggleAttribute('hidden', !canStop);
}

/** @param {import('../../app/route.js').RouteTo<'sync'>} route */
export async function show({ code }) {
  if (code && document.querySelector('dialog.connect')) return open({ screen: 'connect', code });
  const sheet = openSheet('wide');
  const activity = el('div', { class: 'activity', role: 'status' });
  const section = el('section', { class: 'page' });
  let shown = { activity: '', shape: '' };
  const isSyncing = () => ['connecting', 'syncing'].includes(activity.dataset.activity ?? '');
  keepScreenOn(sheet.signal, isSyncing);

  const send = followSync(sheet.signal, (status) => {
    const shape = shapeOf(status);
    const next = { activity: JSON.stringify([status.activity, shape]), shape };
    activity.dataset.activity = status.activity.kind;
    if (status.activity.kind === 'syncing') noteActivity();
    if (next.activity !== shown.activity) fill(activity, ...describeActivity(status, sheet.close));
    if (shape !== shown.shape) refill(section, ...controls(status, send));
    updateControls(section, status);
    shown = next;
    sheet.signal.onabort = () => {
      if (status.activity.kind === 'done') settledPairing = status.pairings;
    };
  });

  if (sync) await send({ type: 'status' });
  else fill(section, el('p', { class: 'form-note' }, failure('noWebRtc')));
  const backup = backupSection(() => send({ type: 'status' }), sheet.signal);
  sheet.show(
    t('title'),
    el('div', { class: 'columns' }, el('div', { class: 'page' }, activity, section), backup),
  );
  if (code) open({ screen: 'connect', code });
}
