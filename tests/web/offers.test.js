// What the web app offers on its home screen, once there is progress to lose.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { bring } from '../support/fast-play.js';
import {
  action,
  answer,
  closePanel,
  goHome,
  grid,
  openGame,
  openPanel,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';

const DOUBLE_TAP_MS = 600;

const offer = (kind, button = 'accept') => `[data-offer=${kind}] ${action(button)}`;

/** Stands in for the browser's own decisions, which a test cannot set. */
function launchIn(t, browser) {
  const pretend = ({ keepsStorage, standalone, touchPoints = 5 }) => {
    addEventListener('beforeinstallprompt', (event) => event.isTrusted && event.stopImmediatePropagation());
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
      return keepsStorage;
    };
    if (standalone === undefined) return;
    // As Safari on an iPad and on a Mac, which differ in nothing but touch.
    Object.defineProperties(navigator, {
      standalone: { value: standalone },
      platform: { value: 'MacIntel' },
      userAgent: { value: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.5 Safari/605.1.15' },
      maxTouchPoints: { value: touchPoints },
    });
  };
  return launchFor(t, { prepare: (context) => context.addInitScript(pretend, browser) });
}

async function leaveHomeAndReturn(phone) {
  await openGame(phone, 'snake');
  await goHome(phone);
}

test('lasting storage is asked for after the first game, and a refusal leads to a backup', async (t) => {
  const phone = await launchIn(t, { keepsStorage: false });
  await leaveHomeAndReturn(phone);
  assert.equal(await phone.evaluate(() => window.askedToPersist), undefined);
  await winACatGame(phone);
  await leaveHomeAndReturn(phone);
  await phone.click(offer('backUp'));
  await phone.waitFor(action('export'));
  await phone.reload();
  await phone.click(offer('backUp', 'decline'));
  await phone.reload();
  assert.equal(await phone.count('.offer'), 0);
});

test('the browser’s install prompt waits for a finished game, and then for a tap', async (t) => {
  const phone = await launchIn(t, { keepsStorage: true });
  await phone.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await leaveHomeAndReturn(phone);
  assert.equal(await phone.count('.offer'), 0);
  await winACatGame(phone);
  await phone.click(offer('install'));
  assert.equal(await phone.evaluate(() => window.prompted), true);
  await leaveHomeAndReturn(phone);
  assert.equal(await phone.count('.offer'), 0);
});

test('progress goes from an iPad’s Safari to its empty Home Screen app through the clipboard', async (t) => {
  const safari = await launchIn(t, { standalone: false });
  await winACatGame(safari);
  await safari.click(offer('homeScreen'));
  await safari.click(action('copy'));
  await waitForText(safari, '.toast', /Copied/);
  const backup = await safari.evaluate(() => navigator.clipboard.readText());

  const installed = await launchIn(t, { standalone: true });
  await installed.click(offer('bringOver'));
  await installed.click(action('paste'));
  await answer(installed, backup);
  await waitForText(installed, '.backup-note', /Added 1 game/);
  await installed.waitForNo('.offer');
});

test('Safari on a Mac, which has no Home Screen, is offered a backup', async (t) => {
  const mac = await launchIn(t, { keepsStorage: true, standalone: false, touchPoints: 0 });
  await winACatGame(mac);
  await mac.click(offer('backUp'));
  await mac.waitFor(action('export'));
});

test('Backup offers the share sheet, and says when the last one was made', async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        if (window.cancels) throw new DOMException('Closed', 'AbortError');
        window.shared = { type: file.type, text: await file.text() };
      };
    });
  const phone = await launchFor(t, { prepare });
  await winACatGame(phone);
  await openPanel(phone, 'sync');
  await phone.run('window.cancels = true');
  await phone.click(action('send-backup'));
  assert.match(await phone.text('[data-last-backup]'), /No backup/);
  // A second tap that comes sooner is half of a double tap.
  await sleep(DOUBLE_TAP_MS);
  await phone.run('window.cancels = false');
  await phone.click(action('send-backup'));
  await waitForText(phone, '[data-last-backup]', /Last backup: /);
  const { type, text } = await phone.evaluate(() => window.shared);
  assert.deepEqual([type, JSON.parse(text).games.length], ['text/plain', 1]);
  await until('the save', async () => (await phone.document('settings'))?.backedUpUnixMs);
  await phone.reload();
  assert.equal(await phone.count('[data-offer=backUp]'), 0);
  await openPanel(phone, 'sync');
  assert.match(await phone.text('[data-last-backup]'), /Last backup: /);
});

test('the settings lead to the privacy statement, and to the licences of what is linked', async (t) => {
  const phone = await launchFor(t);
  await openPanel(phone, 'settings');
  await phone.click(action('about'));
  await waitForText(
    phone,
    'dialog[open]:last-of-type',
    /collects nothing.*snow \d.*Permission is hereby granted/s,
  );
});

test('a download counts as a backup only once the player has found the file', async (t) => {
  const phone = await launchFor(t);
  await openPanel(phone, 'sync');
  await Promise.all([phone.page.waitForEvent('download'), phone.click(action('export'))]);
  await waitForText(phone, '.backup-note', /was asked to download/);
  assert.match(await phone.text('[data-last-backup]'), /No backup/);
  await phone.click(action('have-file'));
  await waitForText(phone, '[data-last-backup]', /Last backup: /);
});

test('WeChat saves no file, and leads to the real browser with the progress and the link', async (t) => {
  const userAgent = 'Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50';
  const clipboard = (app) => app.evaluate(() => navigator.clipboard.readText());
  const friend = await launchFor(t);
  await openGame(friend, 'cat');
  const board = await grid(friend);
  await friend.click(action('menu'));
  await friend.click(action('share'));
  const code = await friend.text('.code');
  await friend.quit();

  const wechat = await launchFor(t, { userAgent, address: `#${code}` });
  wechat.page.on('download', () => assert.fail('a download was started'));
  await goHome(wechat);
  assert.equal(await wechat.count('.offer'), 0);
  await winACatGame(wechat);
  await openPanel(wechat, 'sync');
  await wechat.click(action('export'));
  await wechat.click(action('copy-link'));
  await waitForText(wechat, '.toast', /Copied/);
  const link = await clipboard(wechat);
  assert.deepEqual([link, wechat.page.url()], Array(2).fill(`${wechat.server.url}#bring/${code}`));
  await closePanel(wechat);
  assert.match(await wechat.text('[data-last-backup]'), /No backup/);
  await closePanel(wechat);
  assert.equal(await wechat.evaluate(() => location.hash), '');
  await wechat.click(offer('realBrowser'));
  await wechat.click(action('copy'));
  await waitForText(wechat, '.toast', /Copied/);
  const progress = await clipboard(wechat);

  const browser = await launchFor(t, { address: new URL(link).hash });
  await answer(browser, progress);
  await waitForText(browser, '.toast', /Added 1 game/);
  await browser.waitFor('main[data-screen=play] [role=gridcell]');
  assert.deepEqual(await grid(browser), board);
  assert.deepEqual([...wechat.errors, ...browser.errors], []);
});

test('the rest of a link that brings progress opens even if none is pasted', async (t) => {
  const phone = await launchFor(t);
  await bring(phone, 'paste', `${phone.server.url}#bring/daily/2026-01-02`);
  await waitForText(phone, 'dialog[open]', /Bring your progress/);
  await phone.click(action('close'));
  await phone.waitFor('[data-day="2026-01-02"][aria-pressed=true]');
});
