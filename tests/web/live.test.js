// Two friends, each in a network namespace of their own.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit } from '../support/access.js';
import { launchFor } from '../support/browser.js';
import { holdUp, pictureOfCode } from '../support/camera.js';
import { misfits } from '../support/fit.js';
import {
  agreeOn,
  hasContact,
  inviteFriend,
  moveInCatGame,
  race,
  untilMayMove,
  verdicts,
} from '../support/friends.js';
import { makeLan } from '../support/lan.js';
import { action, answer, choose, grid, openPanel, switchTo, waitForText } from '../support/players.js';
import { Profile } from '../support/profile.js';
import { copiedCode, enterCode, gamesOf, openConnect, twoPhones } from '../support/syncing.js';
import { until } from '../support/wait.js';
import { launchFor as launchWindow } from '../support/window.js';

const OPPOSITE = { won: 'lost', lost: 'won', draw: 'draw' };

function assertOneTruth([one, other]) {
  assert.deepEqual(other, { outcome: OPPOSITE[one.outcome], score: one.score });
}

async function readEachOther(one, other) {
  const [first, second] = [await pictureOfCode(one), await pictureOfCode(other)];
  await Promise.all([holdUp(one, second), holdUp(other, first)]);
  for (const phone of [one, other]) await hasContact(phone, 'together');
  for (const phone of [one, other]) await holdUp(phone, null);
}

async function toLobby(...apps) {
  for (const app of apps) await app.click(action('lobby'));
}

/** It needs a friend, so the tour of every screen cannot come here. */
async function assertFits(phone) {
  await phone.locate('main .button');
  await phone.evaluate(() => {
    for (const it of document.getAnimations()) if (it.effect.getTiming().iterations === 1) it.finish();
  });
  assert.deepEqual(await audit(phone), []);
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1280, 800],
    [360, 640],
  ]) {
    await phone.resize(width, height);
    await until('a screen that fits', async () => (await phone.evaluate(misfits)).length === 0).catch(
      async () => assert.deepEqual(await phone.evaluate(misfits), [], `${width}×${height}`),
    );
  }
}

test('two phones play all three games, and go on after a cut link', async (t) => {
  const lan = await makeLan();
  const { one: ann, other: bo } = await twoPhones(t, lan);
  const both = [ann, bo];
  for (const phone of both) await inviteFriend(phone);
  await readEachOther(ann, bo);
  await ann.paste('[name=name]', '<i>Al');
  await waitForText(bo, '.stats', /<i>Al/);
  await assertFits(bo);

  await agreeOn('cat', ann, bo);
  assert.equal(await ann.count(action('hint')), 0);
  await moveInCatGame(...both);
  await assertFits(bo);
  const before = await grid(ann);
  lan.cut();
  for (const phone of both) await hasContact(phone, 'silent');
  for (const phone of both) await hasContact(phone, 'lost');
  lan.mend();
  await bo.reload();
  await inviteFriend(bo);
  await ann.click(action('reconnect'));
  await ann.waitFor('.own-code .qr');
  await readEachOther(ann, bo);
  assert.deepEqual([await grid(ann), await grid(bo)], [before, before]);
  assertOneTruth(await verdicts(both, () => moveInCatGame(...both)));
  await assertFits(bo);

  await ann.click(action('again'));
  await waitForText(bo, '.result', /<i>Al wants to play/);
  await bo.click(action('again'));
  for (const phone of both) await phone.waitForNo('.result');
  assertOneTruth(await verdicts(both, () => moveInCatGame(...both)));

  await toLobby(...both);
  await choose(bo, { helps: 'me' });
  await agreeOn('snake', bo, ann);
  await untilMayMove(ann);
  const duel = await verdicts(both);
  assertOneTruth(duel);
  assert.equal(duel[1].outcome, 'won', 'spare lives outlast a snake that runs straight on');

  await toLobby(...both);
  await agreeOn('mines', ann, bo);
  await race(bo, { mine: true });
  await waitForText(bo, '.status', /That was a mine/);
  await assertFits(bo);
  await race(ann);
  const raced = await verdicts(both);
  assertOneTruth(raced);
  assert.equal(raced[0].outcome, 'won');

  await bo.click(action('home'));
  await waitForText(ann, '.result', /has left/);
  await openPanel(bo, 'progress');
  await switchTo(bo, 'history');
  await waitForText(bo, '.row[data-accent=mines]', /Live with <i>Al/);
  await bo.click(`${action('watch')}[data-accent=mines]`);
  await bo.click(action('challenge'));
  await bo.click(action('watch-theirs'));
  await bo.waitFor('.replay [role=gridcell]');
  for (const phone of both) {
    assert.equal(await phone.savedGames(), 4);
    assert.deepEqual(JSON.parse((await phone.stored()).devices).paired, []);
    assert.deepEqual(phone.errors, []);
  }
});

test('a phone plays all three games with the window, and a short cut only pauses them', async (t) => {
  const lan = await makeLan();
  const [desk, phone] = [
    await launchWindow(t, new Profile(lan.desk)),
    await launchFor(t, { width: 360, height: 640 }),
  ];
  t.after(() => lan.close());
  const both = [desk, phone];
  await inviteFriend(desk);
  await openConnect(phone);
  await enterCode(phone, await copiedCode(desk));
  await waitForText(phone, 'form .form-error', /Choose the same/);
  await phone.press('Escape');
  await choose(phone, { purpose: 'friend' });
  await phone.click(action('join'));
  await answer(phone, await desk.text('.pairing-code'));
  for (const app of both) await hasContact(app, 'together');

  await agreeOn('snake', phone, desk);
  await untilMayMove(phone);
  lan.cut();
  for (const app of both) await hasContact(app, 'silent');
  lan.mend();
  await untilMayMove(desk);
  await desk.press('ArrowUp');
  assertOneTruth(await verdicts(both));

  await toLobby(...both);
  await agreeOn('cat', desk, phone);
  assertOneTruth(await verdicts(both, () => moveInCatGame(...both)));
  assert.deepEqual(await grid(desk), await grid(phone));

  await toLobby(...both);
  await agreeOn('mines', desk, phone);
  await race(phone);
  assertOneTruth(await verdicts(both));
  assert.deepEqual([await gamesOf(desk), await phone.savedGames()], [3, 3]);
});
