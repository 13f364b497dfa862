// Today, the journey and what it unlocks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  choose,
  closePanel,
  followCatHints,
  goHome,
  grid,
  openGame,
  openPanel,
  result,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';

const phoneFor = (t, options) => launchFor(t, { reducedMotion: 'reduce', ...options });
const tile = (game) => `${action('play-today')}[data-accent=${game}]`;

test('a daily is one tap from home, shows its par, and its tile says how it went', async (t) => {
  const phone = await phoneFor(t);
  await winACatGame(phone);
  await phone.click(tile('cat'));
  await waitForText(phone, '[data-stat=par] b', /^\d+$/);
  await waitForText(phone, '.status', /Gold/);
  assert.match(await phone.text('.introduction'), /^Sly/);
  await followCatHints(phone);
  await result(phone);
  await goHome(phone);
  assert.match(await phone.text(`${tile('cat')}[data-state=scored]`), /With help/);
  assert.equal(await phone.count(`${tile('mines')}[data-state=new]`), 1);
  await phone.click(tile('cat'));
  await phone.waitFor('dialog .calendar');
});

test('a daily that can still earn a medal is one tap from another try', async (t) => {
  const phone = await phoneFor(t);
  await winACatGame(phone);
  await phone.click(tile('snake'));
  await phone.click('[data-heading=up]');
  await phone.click(action('retry'));
  await phone.waitFor('.board[data-phase=ready]');
  assert.match(await phone.text(action('setup')), /^Daily/);
});

test('the link under a daily result opens that day, or else today, and says why', async (t) => {
  const phone = await phoneFor(t, { address: '#daily/2026-03-10' });
  await phone.waitFor('[data-day="2026-03-10"][aria-pressed=true]');
  for (const [day, why] of [
    ['2026-02-31', /no real date/],
    ['2999-01-02', /Jan 2, 2999 has not begun here/],
  ]) {
    await phone.evaluate((day) => location.assign(`#daily/${day}`), day);
    await waitForText(phone, 'dialog .toast', why);
    await phone.waitFor('[aria-current=date][aria-pressed=true]');
  }
  assert.equal(await phone.count('dialog[open]'), 1);
});

test('the ninth level is an occasion, held once, and its stars unlock a coat that is kept', async (t) => {
  const phone = await phoneFor(t);
  await openGame(phone, 'cat');
  for (let level = 1; level <= 9; level++) {
    await waitForText(phone, action('setup'), new RegExp(`^Level ${level}$`));
    await followCatHints(phone);
    if (level < 9) await phone.click(action('again'));
  }
  assert.match(await phone.text('.occasion'), /Garden.*Orchard/s);
  await phone.click(action('go-on'));
  await phone.waitFor('.earned-line [data-look=cocoa]');
  const ended = await grid(phone);

  await goHome(phone);
  assert.match(await phone.text('[data-game=cat] small'), /^Level 10\b/);
  await openPanel(phone, 'progress');
  await choose(phone, { page: 'awards', coat: 'cocoa' });
  assert.equal(await phone.count('[name=coat][value=mint]:disabled'), 1);
  await closePanel(phone);
  await until('a save', async () => (await phone.document('settings'))?.looks?.coat === 'cocoa');

  await phone.reload();
  await phone.click(action('last-result'));
  await phone.waitFor('.earned-line');
  assert.deepEqual([await grid(phone), await phone.count('.occasion'), phone.errors], [ended, 0, []]);
});
