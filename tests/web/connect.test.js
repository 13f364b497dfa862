// Two browsers, each in a network namespace of its own, that read each other's screens.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import encodeQR from 'qr';
import { audit } from '../support/access.js';
import { launchFor } from '../support/browser.js';
import { holdUp, isFilming, pictureOfCode } from '../support/camera.js';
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
  openPanel,
  placeWalls,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { Profile } from '../support/profile.js';
import {
  connected,
  copiedCode,
  enterCode,
  gamesOf,
  importInto,
  importOnPhone,
  meet,
  openConnect,
  PHONE_WITH_CAMERA,
  pair,
  simulated,
  startSync,
  twoPhones,
} from '../support/syncing.js';
import { sleep, until } from '../support/wait.js';
import { launchFor as launchWindow } from '../support/window.js';

const PATIENCE_MS = 60_000;

const pictureOf = (text) => Buffer.from(encodeQR(text, 'gif', { scale: 8, border: 4 }));
const failed = (app, cause) => until(cause, () => app.count(`[data-cause=${cause}]`), PATIENCE_MS);
const hasGames = (phone, games) =>
  until(`${games} games`, async () => (await phone.savedGames()) === games, PATIENCE_MS);

test('a new phone gets everything from an old one, and they stay in step while both are open', async (t) => {
  const { one: old, other: fresh } = await twoPhones(t, await makeLan());
  await winACatGame(old);
  await openClassicCat(old);
  await placeWalls(old, (await cellsIn(old, 'free')).slice(0, 1));
  const begun = await grid(old);
  await goHome(old);
  await openPanel(old, 'settings');
  await choose(old, { theme: 'dark' });
  await closePanel(old);

  for (const phone of [old, fresh]) await openConnect(phone);
  assert.deepEqual(await audit(fresh), []);
  await holdUp(fresh, await pictureOfCode(old));
  await fresh.waitFor('.half-way');
  await sleep(500);
  assert.equal(await fresh.savedGames(), 0, 'one code is not enough');
  await holdUp(old, await pictureOfCode(fresh));
  await connected(old, fresh);
  assert.match(await fresh.text('.activity'), /Synced with Linux Web\. Added 1 game and 1 unfinished game/);
  assert.match(await old.text('.activity'), /Synced with Linux Web.*new codes/s);
  for (const phone of [old, fresh]) assert.equal(await isFilming(phone), false);
  assert.equal(await old.count(action('take-settings')), 0);
  await fresh.click(action('take-settings'));
  await fresh.waitFor('html[data-theme=dark]');

  await openGame(fresh, 'cat');
  assert.deepEqual(await grid(fresh), begun);
  await goHome(fresh);
  // Coming back to the front must not hang up, since neither could call again.
  await old.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await winACatGame(fresh);
  await hasGames(old, 2);
  await importOnPhone(old, simulated(3, 1));
  await hasGames(fresh, 5);

  await old.click(action('stop'));
  await waitForText(old, '[data-device=paired]', /Connect again/);
  await importOnPhone(old, simulated(2, 2));
  await waitForText(old, '[data-device=paired]', /2 games not sent yet.*Connect again/);
  await openPanel(fresh, 'sync');
  await waitForText(fresh, '[data-device=paired]', /Connect again/);
  await meet(old, fresh);
  await hasGames(fresh, 7);
  for (const phone of [old, fresh]) {
    assert.equal(await phone.count('[data-device=paired]'), 1);
    assert.deepEqual(phone.errors, []);
  }
});

test('a cut link or a closed tab loses nothing, and new codes finish the sync', async (t) => {
  const lan = await makeLan();
  const { one, other } = await twoPhones(t, lan);
  const mishaps = {
    async cut() {
      lan.cut();
      await Promise.all([one, other].map((app) => failed(app, 'interrupted')));
    },
    async closed() {
      await other.close();
      await failed(one, 'interrupted');
      await other.open();
    },
  };
  for (const [round, [name, mishap]] of Object.entries(mishaps).entries()) {
    for (const [index, phone] of [one, other].entries()) {
      if (round === 0) await openPanel(phone, 'sync');
      await importOnPhone(phone, simulated(150, 2 * round + index));
    }
    lan.slowTo('128kbit');
    await meet(one, other, (...phones) =>
      Promise.all(phones.map((it) => it.waitFor('[data-activity=syncing]'))),
    );
    await sleep(1500);
    await mishap();
    for (const phone of [one, other]) assert.ok((await phone.savedGames()) >= 300 * round + 150, name);
    lan.mend();
    await meet(one, other);
    for (const phone of [one, other]) await hasGames(phone, 300 * (round + 1));
    await one.click(action('stop'));
    for (const phone of [one, other]) await waitForText(phone, '[data-device=paired]', /Connect again/);
  }
});

test('with no way through it says so and offers a file, and a stale code does not stop the next', async (t) => {
  const lan = await makeLan();
  const { one, other } = await twoPhones(t, lan);
  await winACatGame(one);
  for (const phone of [one, other]) await openConnect(phone);
  lan.cut();
  await holdUp(one, await pictureOfCode(other));
  await until('the cause', () => one.count('[data-cause=noWayThrough]'), 15_000);
  await one.evaluate(() => {
    navigator.share = async ({ files }) => Object.assign(window, { sent: await files[0].text() });
  });
  await one.click(`.connect ${action('instead')}`);
  assert.match(await until('a file', () => one.evaluate(() => window.sent)), /ninelivesBackup/);

  // The other starts again, so the first now holds a stale code. They face each other until they agree.
  lan.mend();
  await closePanel(other);
  await openConnect(other);
  await holdUp(other, await pictureOfCode(one));
  await failed(other, 'takenCode');
  await holdUp(one, await pictureOfCode(other));
  await one.waitFor('.half-way');
  await holdUp(other, await pictureOfCode(one));
  await connected(one, other);
  assert.equal(await other.savedGames(), 1);
});

test('without a camera, Firefox and Chromium paste their codes, and a bad one gets its cause', async (t) => {
  const lan = await makeLan();
  const [firefox, chromium] = [await launchFirefox(t), await launchFor(t, { machine: lan.machine })];
  t.after(() => lan.close());
  await winACatGame(firefox);
  await openPanel(chromium, 'sync');
  await importOnPhone(chromium, simulated(1000, 1));
  for (const app of [firefox, chromium]) await openConnect(app);
  const [fromFirefox, fromChromium] = [await copiedCode(firefox), await copiedCode(chromium)];

  await enterCode(chromium, fromFirefox.slice(0, -9));
  await waitForText(chromium, 'form .form-error', /cut short or damaged/);
  await closePanel(chromium);
  await enterCode(chromium, fromChromium);
  await waitForText(chromium, 'form .form-error', /not a pairing code from another device/);
  await closePanel(chromium);

  await enterCode(chromium, `[12:01] Me: ${fromFirefox.toLowerCase().replace(/.{60}/g, '$&\n')} ok?`);
  await chromium.waitFor('.half-way');
  await enterCode(firefox, fromChromium);
  await connected(firefox, chromium);
  assert.match(await firefox.text('.activity'), /Added 1,000 games/);
  assert.equal(await chromium.savedGames(), 1001);

  await openConnect(chromium);
  await enterCode(chromium, fromFirefox);
  await failed(chromium, 'expired');
});

test('two browsers and the window converge in a chain', async (t) => {
  const lan = await makeLan();
  const desk = await launchWindow(t, new Profile(lan.desk));
  const { one: middle, other: end } = await twoPhones(t, lan);
  await importInto(desk, simulated(2, 1));
  await pair(desk, middle);
  for (const app of [desk, middle]) await choose(app, { automatic: true });
  await meet(middle, end);
  assert.equal(await end.savedGames(), 2);
  await importOnPhone(end, simulated(3, 2));
  await until('the games to reach the desk', async () => (await gamesOf(desk)) === 5, PATIENCE_MS);
  await importInto(desk, simulated(4, 3));
  await startSync(desk);
  await hasGames(end, 9);
});

test('the camera reads an installed app’s code, and names a stranger’s', async (t) => {
  const lan = await makeLan();
  const [desk, phone] = [await launchWindow(t, new Profile(lan.desk)), await launchFor(t, PHONE_WITH_CAMERA)];
  t.after(() => lan.close());
  await winACatGame(desk);
  await openConnect(desk);
  const code = await copiedCode(desk);

  // Outside Connect, a pairing code is asked about.
  await openPanel(phone, 'code');
  await phone.click(action('scan'));
  await holdUp(phone, pictureOf('https://example.org/menu'));
  await waitForText(phone, '.scan .form-error', /not one of Nine Lives/);
  await holdUp(phone, pictureOf(code));
  await phone.click(action('cancel'));
  assert.equal(await isFilming(phone), false);
  assert.equal(await phone.savedGames(), 0);

  // The app reads the browser's code first, which only tells its player what is next.
  await holdUp(phone, null);
  await openConnect(phone);
  await enterCode(desk, await copiedCode(phone));
  await desk.waitFor('.half-way');
  await holdUp(phone, pictureOf(code));
  await connected(desk, phone);
  assert.equal(await phone.savedGames(), 1);

  const grey = await phone.evaluate(async (base64) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return [...pen.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 1)];
  }, pictureOf(code).toString('base64'));
  const read = await desk.evaluate(
    async (it) => (await import('/engine/host.js')).readQr(new Uint8Array(it)),
    grey,
  );
  assert.equal(read, code, 'the installed app has the decoder too');
});
