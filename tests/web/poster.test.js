// The poster of a result, and its QR code after a chat program has shrunk it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import decodeQR from 'qr/decode.js';
import { launchFor } from '../support/browser.js';
import { holdUp, isFilming, withCamera } from '../support/camera.js';
import {
  action,
  choose,
  dig,
  fromMenu,
  goHome,
  openGame,
  openPanel,
  placeWalls,
  result,
  startPreset,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

const PHONE = { width: 360, height: 640, reducedMotion: 'reduce' };

/** For `evaluate`. The poster's pixels, 540 wide and through a coarse JPEG. */
async function shrunk() {
  const poster = document.querySelector('img.poster');
  await poster.decode();
  const [width, height] = [540, 840];
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(poster, 0, 0, width, height);
  pen.drawImage(
    await createImageBitmap(await pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.5 })),
    0,
    0,
  );
  const { data } = pen.getImageData(0, 0, width, height);
  return { width, height, bytes: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
}

const PLAYS = {
  cat: (phone) => placeWalls(phone, [[2, 3]]),
  // Its run is too long for a code that stays readable.
  async mines(phone) {
    await startPreset(phone, 'intermediate');
    await dig(phone, [8, 8]);
    await fromMenu(phone, 'auto');
    // Auto makes seven moves a second.
    await until('Auto to clear the board', () => phone.count('.result'), 60_000);
  },
  async snake(phone) {
    await fromMenu(phone, 'pilot');
    await choose(phone, { rate: '10' });
  },
};

for (const [game, play] of Object.entries(PLAYS)) {
  test(`${game}: the shrunk poster’s code opens the challenge for a friend`, async (t) => {
    const phone = await launchFor(t, PHONE);
    await openGame(phone, game);
    await play(phone);
    await result(phone);
    await phone.click(action('challenge'));
    await phone.waitFor('img.poster');
    const first = await phone.evaluate(() => document.querySelector('.poster').src);
    await phone.paste('[name=name]', 'Ann');
    await phone.page.waitForFunction((old) => document.querySelector('.poster').src !== old, first);
    const { bytes, ...size } = await phone.evaluate(shrunk);
    const link = decodeQR({ ...size, data: Buffer.from(bytes, 'base64') });
    assert.ok(link.startsWith(phone.server.url), link);
    const friend = await launchFor(t, { ...PHONE, address: new URL(link).hash });
    await waitForText(friend, action('setup'), /From Ann/);
  });
}

test('the poster saves as a PNG with an earned title, and the link goes by itself with a sentence', async (t) => {
  const phone = await launchFor(t, PHONE);
  await openGame(phone, 'cat');
  await PLAYS.cat(phone);
  await phone.click(action('challenge'));
  await phone.waitFor('img.poster');
  assert.match(
    await phone.evaluate(() => document.querySelector('.poster').alt),
    /Whisperer|Architect|Brick Wasted|Keeper/,
  );
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.click(action('save-poster')),
  ]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  assert.deepEqual(
    [String(bytes.subarray(1, 4)), bytes.readUInt32BE(16), bytes.readUInt32BE(20)],
    ['PNG', 720, 1120],
  );
  await phone.click(action('send'));
  await waitForText(phone, '.toast', /Copied/);
  assert.match(
    await phone.evaluate(() => navigator.clipboard.readText()),
    /^Trap the Cat: 1 wall\. .*\? http\S+#9LVS\w+$/,
  );
});

test('a poster opens its challenge from the camera, and from a picture file', async (t) => {
  const [sender, friend] = [await launchFor(t, PHONE), await launchFor(t, { ...PHONE, prepare: withCamera })];
  await openGame(sender, 'cat');
  await PLAYS.cat(sender);
  await result(sender);
  await sender.click(action('challenge'));
  const source = await until('a poster', () =>
    sender.evaluate(() => document.querySelector('img.poster')?.src),
  );
  const poster = Buffer.from(source.split(',')[1], 'base64');

  await openPanel(friend, 'code');
  await friend.pickFile(action('load'), await friend.page.screenshot(), 'image/png');
  await waitForText(friend, '.form-error', /no QR code/);
  await friend.pickFile(action('load'), poster, 'image/png');
  await waitForText(friend, '.stake', /1 wall/);
  await goHome(friend);

  await openPanel(friend, 'code');
  await friend.click(action('scan'));
  await holdUp(friend, poster);
  await waitForText(friend, '.stake', /1 wall/);
  assert.equal(await isFilming(friend), false);
});
