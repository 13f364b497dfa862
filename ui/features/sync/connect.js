// The one screen that joins two devices. It shows this device's code and reads the other's, whichever kind of
// app that is.

/** @import { ConnectPurpose, SyncInvitation, SyncStatus } from '../../engine/types.js' */
import { explain } from '../../app/errors.js';
import { isLink, openLink, routeOfLink } from '../../app/links.js';
import { open } from '../../app/routes.js';
import { qrPicture } from '../../art/qr.js';
import { vibrate, webAddress } from '../../engine/host.js';
import { button, notTwice } from '../../kit/button.js';
import { copy } from '../../kit/clipboard.js';
import { el, fill, setText } from '../../kit/dom.js';
import { segments } from '../../kit/form.js';
import { icon } from '../../kit/icons.js';
import { hasTouch } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';
import { askText } from '../../kit/question.js';
import { openSheet } from '../../kit/sheet.js';
import { keepScreenOn } from '../../kit/wake-lock.js';
import { sendBackup } from './backup.js';
import { viewfinder } from './camera.js';
import { followSync } from './status.js';

const failure = translator('syncErrors');
const t = translator('connect');

/** What is wrong with a code as it was typed or read, and is known at once. */
const CODE_FAULTS = ['badCode', 'damagedCode', 'takenCode', 'otherPurpose'];
/** A browser that may use the camera puts its address in its code, and otherwise a name that needs multicast. */
const WAIT_FOR_CAMERA_MS = 1200;

/** Set while the screen is open, so that a pasted link does not replace its code. @type {((code: string) => unknown) | null} */
let takeCode = null;

/**
 * @param {SyncStatus} status
 * @param {ConnectPurpose} purpose
 * @returns {(Node | false)[]}
 */
function describe({ activity, invitation }, purpose) {
  if (activity.kind === 'failed') {
    const { cause } = activity;
    const mayBeBlocked = purpose === 'sync' && !CODE_FAULTS.includes(cause) && cause !== 'expired';
    return [
      el('p', { class: 'form-error', 'data-cause': cause }, failure(cause)),
      mayBeBlocked && button({ action: 'instead', label: t('asFile'), look: 'link' }, sendBackup),
    ];
  }
  if (activity.kind === 'connecting') return [el('p', {}, t('connecting'))];
  if (!invitation?.hasReadOther) return [el('p', {}, t(`${purpose}How`))];
  return [el('p', { class: 'half-way' }, icon('tick'), t('halfWay'))];
}

/** @param {SyncInvitation} invitation */
const ownCode = ({ qr, code }) => [qrPicture(qr, t('qr')), code && el('p', { class: 'pairing-code' }, code)];

/** @param {import('../../app/route.js').RouteTo<'connect'>} route */
export async function show({ code, purpose = 'sync' }) {
  if (code && takeCode) return takeCode(code);
  const sheet = openSheet('connect');
  const step = el('div', { class: 'connect-step', role: 'status' });
  const own = el('div', { class: 'own-code' });
  const stranger = el('p', { class: 'form-error', role: 'alert' });
  /** @type {SyncStatus | undefined} */
  let shown;
  /** The last text that the camera has read. It is read again whenever this device's code changes. */
  let seen = '';

  const send = followSync(sheet.signal, (status) => {
    const { activity, invitation, pairings } = status;
    if (shown && pairings !== shown.pairings) return finish();
    const isNews = (/** @type {(status: SyncStatus) => unknown} */ part) =>
      !shown || JSON.stringify(part(shown)) !== JSON.stringify(part(status));
    if (isNews((it) => [it.activity, it.invitation?.hasReadOther])) fill(step, ...describe(status, purpose));
    if (isNews((it) => it.invitation?.link)) {
      fill(own, ...(invitation ? ownCode(invitation) : []));
      seen = '';
    }
    if (invitation?.hasReadOther && !shown?.invitation?.hasReadOther && settings.haptics) vibrate('success');
    copyCode.disabled = !invitation;
    renew.hidden = activity.kind !== 'failed';
    shown = status;
  });
  const invite = () => send({ type: 'invite', webAddress, purpose });
  const join = (/** @type {string} */ code) => send({ type: 'join', code, purpose });

  function finish() {
    sheet.close();
    if (purpose === 'friend') open({ screen: 'live' });
    else if (!document.querySelector('[data-device=this]')) open({ screen: 'sync' });
  }

  const purposes = segments('purpose', { sync: t('sync'), friend: t('friend') }, purpose);
  Object.assign(purposes, { role: 'radiogroup', ariaLabel: t('whom') });
  purposes.addEventListener('change', ({ target }) => {
    purpose = /** @type {ConnectPurpose} */ (/** @type {HTMLInputElement} */ (target).value);
    fill(step, el('p', {}, t(`${purpose}How`)));
    // The old code's calls must end too.
    send({ type: 'withdraw' }).then(invite);
  });

  /** @param {string} text */
  function takeFromCamera(text) {
    if (text === seen || !shown) return;
    seen = text;
    setText(stranger, isLink(text) ? '' : explain({ kind: 'foreignQr' }));
    if (routeOfLink(text)?.screen === 'pair') join(text);
    else if (isLink(text)) {
      sheet.close();
      openLink(text);
    }
  }

  /** @param {string} code */
  async function takeTyped(code) {
    const now = (await join(code))?.activity;
    // A slip is corrected where it was made. Any other failure comes later, and shows behind.
    return now?.kind === 'failed' && CODE_FAULTS.includes(now.cause) ? failure(now.cause) : undefined;
  }

  const camera = viewfinder(sheet.signal, {
    onText: takeFromCamera,
    onAllowed: () => shown?.isBrowser && !shown.invitation?.hasReadOther && !code && invite(),
  });
  const copyCode = button({ action: 'copy-code', label: t('copy'), look: 'quiet' }, () =>
    copy(shown?.invitation?.link ?? ''),
  );
  const enter = button({ action: 'join', label: t('enter'), look: 'quiet' }, () =>
    askText({ title: t('enter'), label: t('connect'), note: t('enterNote') }, takeTyped),
  );
  const renew = button({ action: 'invite', label: t('renew'), look: 'quiet' }, notTwice(invite));
  [copyCode.disabled, renew.hidden] = [true, true];
  fill(step, el('p', {}, t(`${purpose}How`)));
  sheet.show(
    t('title'),
    purposes,
    step,
    own,
    camera.element,
    stranger,
    el('div', { class: 'actions pinned' }, copyCode, enter, renew),
  );
  keepScreenOn(sheet.signal);
  takeCode = join;
  sheet.signal.addEventListener('abort', () => {
    takeCode = null;
    send({ type: 'withdraw' });
  });

  if (hasTouch())
    await Promise.race([camera.start(), new Promise((resolve) => setTimeout(resolve, WAIT_FOR_CAMERA_MS))]);
  if (sheet.signal.aborted) return;
  await invite();
  if (code) await join(code);
}
