// The web app on a phone and the real window on a desk, each in a network namespace of its own.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { audit } from '../support/access.js';
import { launchFor as launchChromium } from '../support/browser.js';
import { makeLan } from '../support/lan.js';
import { launchFirefox } from '../support/other-browsers.js';
import {
  action,
  cellsIn,
  choose,
  closePanel,
  goHome,
  grid,
  openClassicCat,
  openGame,
  placeWalls,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { Profile } from '../support/profile.js';
import {
  enterCode,
  gamesOf,
  importInto,
  importOnPhone,
  openConnect,
  pair,
  simulated,
  startSync,
  synced,
} from '../support/syncing.js';
import { sleep, until } from '../support/wait.js';
import { launchFor as launchWindow } from '../support/window.js';

const PHONE = { width: 360, height: 640 };
/** Longer than the silence after which either end hangs up. */
const PATIENCE_MS = 60_000;

async function deskFor(t) {
  const lan = await makeLan();
  const desk = await launchWindow(t, new Profile(lan.desk));
  t.after(() => lan.close());
  return { lan, desk };
}

const failed = (app, cause) => until(cause, () => app.count(`[data-cause=${cause}]`), PATIENCE_MS);

test('a phone pairs with the window, and a game goes back and forth', async (t) => {
  const [{ lan, desk }, phone] = [await deskFor(t), await launchChromium(t, PHONE)];
  await winACatGame(desk);
  await openClassicCat(phone);
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  const begun = await grid(phone);
  await goHome(phone);

  await pair(desk, phone);
  assert.match(await phone.text('.activity'), /Synced with Linux\. Added 1 game\./);
  assert.match(await desk.text('.activity'), /Synced with Linux Web\. Added 1 unfinished game\./);
  assert.deepEqual(await audit(phone), []);

  // One tap on either is enough while the other listens, and says what it sent.
  await importOnPhone(phone, simulated(3, 1));
  await waitForText(phone, '[data-device=paired]', /3 games not sent yet/);
  await startSync(desk);
  await waitForText(desk, '.activity', /Added 3 games/);
  await waitForText(phone, '[data-device=paired]', /Synced [^·]*$/);

  for (const app of [desk, phone]) {
    await choose(app, { automatic: true });
    await closePanel(app);
  }
  await openGame(desk, 'cat');
  assert.deepEqual(await grid(desk), begun);
  await placeWalls(desk, (await cellsIn(desk, 'free')).slice(0, 1));
  const carriedOn = await grid(desk);
  await goHome(desk);
  async function isOnPhone() {
    await openGame(phone, 'cat');
    const now = await grid(phone);
    await goHome(phone);
    return JSON.stringify(now) === JSON.stringify(carriedOn);
  }
  await until('the move to reach the phone', isOnPhone, PATIENCE_MS);

  // The pairing outlasts the tab, and automatic sync starts with the app.
  await phone.close();
  await importInto(desk, simulated(2, 2));
  await phone.open();
  await until('the games to reach the phone', async () => (await phone.savedGames()) === 6, PATIENCE_MS);

  // The router has given the desk another address, so the phone asks for a code again.
  await phone.close();
  lan.moveDeskTo('192.168.7.77');
  await phone.open();
  await startSync(phone);
  await waitForText(phone, '.activity', /its address may have changed/);
  await closePanel(phone);
  await importInto(desk, simulated(1, 3));
  await pair(desk, phone);
  assert.equal(await phone.savedGames(), 7);
  for (const app of [desk, phone]) assert.equal(await app.count('[data-device=paired]'), 1);

  await desk.click(action('remove'));
  await desk.click(action('confirm'));
  await desk.waitForNo('[data-device=paired]');
  await startSync(phone);
  await failed(phone, 'notPaired');
  assert.deepEqual(phone.errors, []);
});

test('every kind of item goes from one phone through the window to another, by itself', async (t) => {
  const [{ desk }, first, second] = [
    await deskFor(t),
    await launchChromium(t, PHONE),
    await launchChromium(t, PHONE),
  ];
  for (const phone of [first, second]) {
    await pair(desk, phone);
    await choose(phone, { automatic: true });
  }
  await choose(desk, { automatic: true });
  const everything = async (phone) => {
    const documents = Object.entries(await phone.stored()).sort();
    const shared = documents.filter(([name]) => /^(history|attempts|notes|extras)-/.test(name));
    const lines = shared.flatMap(([name, text]) =>
      JSON.parse(text).data.map((it) => name.split('-')[0] + JSON.stringify(it)),
    );
    const named = documents.some(([name, text]) => name.startsWith('kept') && text.includes('"record"'));
    const levels = await phone.document('levels');
    return [...lines.sort(), `levels ${levels?.levels?.length}`, `kept ${named}`].join('\n');
  };
  const arrives = (kind) =>
    until(
      kind,
      async () => {
        const sent = await everything(first);
        return sent.includes(kind) && sent === (await everything(second));
      },
      PATIENCE_MS,
    );
  await importOnPhone(first, readFileSync(new URL('../fixtures/format-2/extras.json', import.meta.url)));
  await arrives('extras');
  assert.match(await everything(second), /history.*levels 1/s);
  await closePanel(first);
  // Each of these is all that changes, so each must start a relay of its own.
  await first.click(action('daily-puzzle'));
  for (const help of ['hint', 'show-answer']) await first.click(action(help));
  await arrives('attempts');
  await closePanel(first);
  await first.click(`${action('play-today')}[data-accent=cat]`);
  await first.click(action('hint'));
  await arrives('"kind":"helped"');
  await placeWalls(first, (await cellsIn(first, 'free')).slice(0, 1));
  await arrives('kept true');
});

test('a cut link, a closed tab or a killed app loses nothing, and the next sync completes', async (t) => {
  let [{ lan, desk }, phone] = [await deskFor(t), await launchChromium(t, PHONE)];
  await pair(desk, phone);
  const mishaps = {
    async cut() {
      lan.cut();
      await Promise.all([desk, phone].map((app) => failed(app, 'interrupted')));
    },
    async closed() {
      await phone.close();
      await failed(desk, 'interrupted');
      await phone.open();
    },
    async killed() {
      await desk.kill();
      await failed(phone, 'interrupted');
      desk = await launchWindow(t, desk.profile);
    },
  };
  for (const [round, [name, mishap]] of Object.entries(mishaps).entries()) {
    await importInto(desk, simulated(150, 2 * round));
    await importOnPhone(phone, simulated(150, 2 * round + 1));
    // At this rate the games take ten seconds to cross.
    lan.slowTo('128kbit');
    await startSync(desk, phone);
    await Promise.all([desk, phone].map((app) => app.waitFor('[data-activity=syncing]')));
    await sleep(1500);
    await mishap();
    for (const games of [await gamesOf(desk), await phone.savedGames()])
      assert.ok(games >= 300 * round + 150, name);
    for (const app of [desk, phone]) assert.equal(await app.count('.notice'), 0, name);

    lan.mend();
    await startSync(desk, phone);
    const isLevel = async () =>
      [await gamesOf(desk), await phone.savedGames()].every((games) => games === 300 * (round + 1));
    await until(`every game after the link was ${name}`, isLevel, PATIENCE_MS);
    await Promise.all([desk, phone].map(synced));
  }
});

test('a camera opens the link in the QR code, and a wrong code changes nothing', async (t) => {
  const [{ desk }, phone] = [await deskFor(t), await launchChromium(t, PHONE)];
  await winACatGame(desk);
  // A release's workflow fills the address in, and this build has none.
  const invite = (webAddress) =>
    desk.evaluate(async (command) => (await window.__TAURI__.core.invoke('sync', { command })).invitation, {
      type: 'invite',
      webAddress,
    });
  const [old, { link }] = [await invite(null), await invite(phone.server.url)];
  await openConnect(phone);
  await enterCode(phone, old.code);
  await failed(phone, 'wrongCode');
  assert.equal(await phone.savedGames(), 0);

  await phone.close();
  await phone.open(link.slice(phone.server.url.length));
  await waitForText(phone, 'dialog[open]', /This pairs the browser/);
  await phone.click(action('confirm'));
  await synced(phone);
  assert.equal(await phone.savedGames(), 1);
  assert.equal(phone.page.url(), phone.server.url);
});

test('a line outlasts a docked desk, a second code, a double tap and a return to the front', async (t) => {
  const [{ lan, desk }, phone] = [await deskFor(t), await launchChromium(t, PHONE)];
  await pair(desk, phone);
  await phone.evaluate(() => {
    const { prototype } = RTCPeerConnection;
    const { createOffer } = prototype;
    window.calls = 0;
    prototype.createOffer = function () {
      window.calls++;
      return createOffer.call(this);
    };
    document.querySelector('[data-action=rename]').dataset.kept = 'true';
  });
  await importInto(desk, simulated(4, 1));
  await pair(desk, phone);
  await waitForText(phone, '.activity', /Added 4 games/);
  assert.equal(await phone.evaluate(() => window.calls), 2, 'one offer for its own code, and one call');
  assert.equal(await phone.count('[data-kept]'), 1, 'the controls were built again');

  await importInto(desk, simulated(5, 2));
  await phone.evaluate(async () => {
    document.querySelector('[data-action=sync-now]').click();
    await new Promise((resolve) => setTimeout(resolve, 200));
    document.querySelector('[data-action=sync-now]').click();
  });
  await waitForText(phone, '.activity', /Added 5 games/);

  lan.dockDesk();
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await importInto(desk, simulated(6, 3));
  await startSync(desk);
  await until('the games', async () => (await phone.savedGames()) === 15, PATIENCE_MS);
});

test('Firefox pairs too, and stays paired', async (t) => {
  const [{ desk }, firefox] = [await deskFor(t), await launchFirefox(t)];
  await winACatGame(firefox);
  await importInto(desk, simulated(1000, 1));
  await pair(desk, firefox);
  assert.match(await firefox.text('.activity'), /Added 1,000 games/);
  assert.equal(await gamesOf(desk), 1001);

  await firefox.reopen();
  await importInto(desk, simulated(2, 2));
  await startSync(firefox);
  await waitForText(firefox, '.activity', /Added 2 games/);
});
