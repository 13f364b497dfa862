// The poster of a result, and its QR code after a chat program has shrunk it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import decodeQR from 'qr/decode.js';
import { launchFor } from '../support/browser.js';
import {
  action,
  choose,
  dig,
  fromMenu,
  openGame,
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
