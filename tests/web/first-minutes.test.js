// The prompts of a first game, the sounds and the skins.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  cell,
  cellsIn,
  choose,
  closePanel,
  dig,
  goHome,
  openClassicCat,
  openGame,
  openPanel,
  placeWalls,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';

const wallOne = async (phone) => placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));

test('prompts follow the first game, end with it, can be skipped, and come back on request', async (t) => {
  const phone = await launchFor(t);
  await openClassicCat(phone);
  assert.match(await phone.text('.tip'), /Tap any tile/);
  await wallOne(phone);
  await waitForText(phone, '.tip', /far ahead/);
  await goHome(phone);
  await winACatGame(phone);

  await openGame(phone, 'mines');
  await phone.click(action('skip-tips'));
  await until('a save', async () => (await phone.document('settings'))?.learned.length === 2);
  await phone.reload();
  await openGame(phone, 'cat');
  assert.equal(await phone.count('.tip'), 0);
  await phone.press('m');
  assert.match(await phone.text('dialog[open]'), /How to play.*Keys.*Ctrl\+Z/s);
  await phone.click(action('teach'));
  await waitForText(phone, '.tip', /Tap any tile/);
});

test('moves make sounds of their own, until the volume is off', async (t) => {
  const noteVoices = () => {
    window.voices = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.voices.push(value);
      return setValueAtTime.call(this, value, time);
    };
  };
  const phone = await launchFor(t, { prepare: (context) => context.addInitScript(noteVoices) });
  const heard = () => until('a sound', () => phone.evaluate(() => window.voices.splice(0).join()));
  await openGame(phone, 'mines');
  await dig(phone, [4, 4]);
  const dug = await heard();
  const [first, second] = await cellsIn(phone, 'covered');
  await phone.click(cell(first), 700);
  assert.notEqual(await heard(), dug);

  await phone.click(action('menu'));
  await phone.click(action('settings'));
  await phone.locate('[name=volume]');
  await phone.page.press('[name=volume]', 'Home');
  await until('a save', async () => (await phone.document('settings'))?.volume === 0);
  await closePanel(phone);
  await phone.evaluate(() => window.voices.splice(0));
  await phone.click(cell(second), 700);
  await phone.waitFor(`${cell(second)}[data-state=flag]`);
  await sleep(400);
  assert.deepEqual(await phone.evaluate(() => window.voices), []);
});

test('with no audio at all, a first win is announced and no error is', async (t) => {
  const phone = await launchFor(t, {
    prepare: (context) => context.addInitScript(() => delete window.AudioContext),
  });
  await phone.evaluate(() => {
    window.toasts = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.toasts.push(...added.filter((node) => node.matches('.toast')).map((node) => node.textContent));
    }).observe(document.body, { childList: true });
  });
  await winACatGame(phone);
  await phone.click(action('last-result'));
  assert.match(await phone.text('[role=status] .earned-line'), /Gotcha/);
  assert.deepEqual([phone.errors, await phone.evaluate(() => window.toasts)], [[], []]);
});

test('each skin is drawn differently, and the choice is kept', async (t) => {
  const phone = await launchFor(t);
  const picture = () => phone.evaluate(() => document.querySelector('[data-game=cat] canvas').toDataURL());
  await openPanel(phone, 'settings');
  const pictures = [await picture()];
  for (const skin of ['dog', 'duck']) {
    await choose(phone, { skin });
    pictures.push(await until(`the ${skin}`, () => picture().then((now) => !pictures.includes(now) && now)));
  }
  await until('a save', async () => (await phone.document('settings'))?.skin === 'duck');
  await phone.reload();
  await phone.waitFor('html[data-skin=duck]');
});
