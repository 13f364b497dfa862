// Where features meet: nothing is lost, records are honest, and boards go by their own names.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { holdRequests, launchFor } from '../support/browser.js';
import { openCalendar } from '../support/fast-play.js';
import {
  action,
  answer,
  cellsIn,
  choose,
  closePanel,
  dig,
  EMPTY_BOARD,
  goHome,
  openGame,
  openPanel,
  POCKET,
  placeWalls,
  result,
  SMALL_GARDEN,
  STRAY_WALLS,
  startCustom,
  startPreset,
  tourTheGarden,
  waitForState,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { sleep, until } from '../support/wait.js';

const BACKUP = readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url));
const stake = (kind) => `.stake[data-stake=${kind}]`;

async function importBackup(phone) {
  await openPanel(phone, 'sync');
  await phone.pickFile(action('import'), BACKUP);
}

test('a deleted game comes back from the list of deleted things, and from a backup', async (t) => {
  const phone = await launchFor(t);
  await importBackup(phone);
  await waitForText(phone, '.backup-note', /Added 6 games/);
  await closePanel(phone);
  const discard = async () => {
    await phone.click(action('discard'));
    await phone.click(action('confirm'));
    await phone.waitForNo(action('resume'));
  };
  await openPanel(phone, 'history');
  await discard();
  await phone.click(action('deleted'));
  await phone.click(action('put-back'));
  await phone.waitForNo('[data-deleted]');
  await closePanel(phone);
  assert.equal(await phone.text(`${action('resume')} strong`), '午饭');

  await discard();
  await closePanel(phone);
  await importBackup(phone);
  await waitForText(phone, '.backup-note', /^Added 1 unfinished game\.$/);
});

test('an import or an erasure that cannot be saved says so', async (t) => {
  const phone = await launchFor(t);
  await phone.installed();
  await phone.cdp.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(phone.server.url).origin,
    quotaSize: 1,
  });
  await importBackup(phone);
  await waitForText(phone, '.backup-note', /could not be saved/);
  await phone.click(action('erase'));
  await phone.click(action('confirm'));
  await waitForText(phone, '.backup-note', /could not be erased/);
});

test('a backup that is cut short gets a cause in the player’s language alone', async (t) => {
  const phone = await launchFor(t, { locale: 'zh-CN' });
  await openPanel(phone, 'sync');
  await phone.pickFile(action('import'), BACKUP.subarray(0, 300));
  assert.doesNotMatch(await phone.text('.backup-note .form-error'), /[a-z]/i);
});

test('the cost of help is told before it is taken, and holds after a restart', async (t) => {
  const phone = await launchFor(t, { agreesToHelp: false });
  await openGame(phone, 'cat');
  await startCustom(phone, EMPTY_BOARD);
  await waitForState(phone, [5, 5], 'cat');
  await placeWalls(phone, STRAY_WALLS);
  await phone.click(action('review'));
  await waitForText(phone, '.coach[data-kind=stake]', /a new try at this board then sets no record/);
  await phone.click(action('restart'));
  await phone.waitFor(stake('record'));
  await phone.waitFor(`[data-marks-help] ${action('vision')}[aria-description*="no record"]`);
  // Help that is pressed this soon after the question is taken for a double tap.
  await sleep(600);
  await phone.click(action('vision'));
  await phone.waitFor(stake('assisted'));
  await placeWalls(phone, POCKET.slice(0, 1));
  await phone.click(action('restart'));
  await waitForState(phone, POCKET[0], 'free');
  await placeWalls(phone, POCKET);
  assert.deepEqual(await result(phone), { outcome: 'won', assisted: true, best: false });
});

test('a level and a daily go by their names, and a game that was left for them waits', async (t) => {
  const phone = await launchFor(t, { prepare: (context) => context.clock.setFixedTime('2026-12-29T12:00') });
  // A daily does not take the place of a newcomer's first level on the card.
  await winACatGame(phone);
  await phone.click(`[data-accent=cat] ${action('next-level')}`);
  await waitForText(phone, action('setup'), /^Level 1$/);
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await phone.click(action('levels'));
  await phone.click('[data-level="41"]');
  await waitForText(phone, action('setup'), /^Level 41$/);
  await phone.waitForNo('dialog[open]');
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await goHome(phone);
  await openCalendar(phone);
  await phone.click(`${action('play-daily')}[data-accent=cat]`);
  await waitForText(phone, action('setup'), /^Daily, (29 December|December 29)$/);
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  await goHome(phone);
  assert.match(await phone.text('[data-game=cat]'), /Daily, /);
  await openCalendar(phone);
  assert.match(await phone.text(`${action('play-daily')}[data-accent=cat]`), /Under way/);
  await closePanel(phone);
  await openPanel(phone, 'history');
  const names = () =>
    [...document.querySelectorAll('[data-action=resume] strong')].map((it) => it.textContent);
  assert.deepEqual(await phone.evaluate(names), ['Level 41', 'Level 1']);
});

test('the daily panel left open overnight deals the new day’s board', async (t) => {
  const phone = await launchFor(t, { prepare: (context) => context.clock.setFixedTime('2026-03-10T23:00') });
  await openCalendar(phone);
  await phone.waitFor('[data-day="2026-03-10"][aria-current]');
  await phone.context.clock.setFixedTime('2026-03-11T08:00');
  await phone.click(`${action('play-daily')}[data-accent=snake]`);
  await waitForText(phone, action('setup'), /March 11/);
});

test('a layout file leaves No guessing on for the presets', async (t) => {
  const phone = await launchFor(t);
  await openPanel(phone, 'code');
  await phone.pickFile(action('load'), Buffer.from('*...\n....\n...*\n'));
  await phone.waitFor(stake('unranked'));
  await startPreset(phone, 'beginner');
  await waitForText(phone, action('setup'), /^Beginner$/);
  await until('a board without guessing', async () => {
    const { options } = (await phone.savedRound('mines')) ?? {};
    return options?.rows === 9 && options.noGuess;
  });
});

test('a peaceful run is ended with its score, and a race says who won', async (t) => {
  const phone = await launchFor(t);
  const hasEaten = async () => (await phone.text('[data-stat=score] b')) !== '0';
  await openGame(phone, 'snake');
  await startCustom(phone, { ...SMALL_GARDEN, peaceful: true, ghost: true });
  await waitForText(phone, action('setup'), /Peaceful/);
  await tourTheGarden(phone, undefined, hasEaten);
  await phone.click(action('finish'));
  assert.equal((await result(phone)).best, true);

  await phone.click(action('again'));
  await phone.waitFor('.board[data-phase=ready]');
  await phone.press('ArrowLeft');
  await phone.click(action('finish'));
  assert.equal((await result(phone)).best, false);
  await waitForText(phone, '.result h2', /ghost/);
  assert.deepEqual(phone.errors, []);
});

test('a named game goes on from its last move', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await startCustom(phone, EMPTY_BOARD);
  await waitForState(phone, [5, 5], 'cat');
  await placeWalls(phone, POCKET.slice(0, 1));
  await phone.click(action('menu'));
  await phone.click(action('keep'));
  await answer(phone, 'Lunch');
  await waitForText(phone, action('setup'), /^Lunch$/);
  await placeWalls(phone, POCKET.slice(1, 3));
  await phone.click(action('new'));
  await waitForState(phone, POCKET[0], 'free');
  await goHome(phone);
  await openPanel(phone, 'history');
  await choose(phone, { game: 'cat' });
  await phone.click(action('resume'));
  await phone.waitFor('main[data-screen=play]');
  await placeWalls(phone, POCKET.slice(3));
  assert.deepEqual(await result(phone), { outcome: 'won', assisted: false, best: true });
});

test('a minefield cannot be studied while a panel stops its clock', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'mines');
  await dig(phone, [4, 4]);
  const opacity = () => getComputedStyle(document.querySelector('.board canvas')).opacity;
  await phone.click(action('menu'));
  await phone.waitFor('.board.covered');
  assert.equal(await phone.evaluate(opacity), '0');
  await closePanel(phone);
  await phone.waitForNo('.board.covered');
  assert.equal(await phone.evaluate(opacity), '1');
});

test('a minefield shows again if its panel closes while the language is changing', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'mines');
  await dig(phone, [4, 4]);
  await phone.click(action('menu'));
  await phone.click(action('settings'));
  await phone.waitFor('[name=language]');
  await phone.evaluate(holdRequests);
  await choose(phone, { language: 'zh' });
  await phone.press('Escape');
  await phone.waitForNo('dialog[open]');
  await phone.evaluate(() => window.letThrough());
  await waitForText(phone, action('undo'), /撤销/);
  await phone.waitForNo('.board.covered');
});

test('a friend’s replay of today’s daily asks before it gives the board away', async (t) => {
  const friend = await launchFor(t);
  await openCalendar(friend);
  await friend.click(`${action('play-daily')}[data-accent=snake]`);
  await friend.click('[data-heading=up]');
  await result(friend);
  await goHome(friend);
  await openPanel(friend, 'history');
  await friend.click(action('watch'));
  await friend.click(action('share'));
  const replay = await friend.text('.code');

  const phone = await launchFor(t);
  const playDaily = async () => {
    await openCalendar(phone);
    await phone.click(`${action('play-daily')}[data-accent=snake]`);
  };
  await openPanel(phone, 'code');
  await answer(phone, replay);
  await phone.click(action('cancel'));
  await phone.waitForNo('dialog[open]');
  await playDaily();
  await phone.waitFor(stake('record'));
  await goHome(phone);
  await openPanel(phone, 'code');
  await answer(phone, replay);
  await phone.click(action('confirm'));
  await phone.waitFor(action('share'));
  await closePanel(phone);
  await playDaily();
  await phone.waitFor(stake('assisted'));
});

test('the button that finishes the chase names its cost while a record is at stake', async (t) => {
  const phone = await launchFor(t, { agreesToHelp: false });
  await openGame(phone, 'cat');
  await startCustom(phone, { ...EMPTY_BOARD, finish: 'capture' });
  await placeWalls(phone, POCKET);
  await phone.click(action('chase'));
  await waitForText(phone, '.coach[data-kind=stake]', /no record/);
  await phone.click(action('hush'));
  await phone.locate(`[data-marks-help] ${action('chase')}[aria-description*="no record"]`);
  assert.equal(await phone.count(stake('record')), 1);
});
