// History, replays, daily boards, codes and backups, by touch.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { openCalendar } from '../support/fast-play.js';
import {
  action,
  answer,
  cellsIn,
  choose,
  closePanel,
  goHome,
  grid,
  openGame,
  openPanel,
  POCKET,
  placeWalls,
  result,
  waitForText,
  winACatGame,
} from '../support/players.js';
import { until } from '../support/wait.js';

const atStep = (phone, step) => phone.waitFor(`.replay .board[data-step="${step}"]`);
const clipboard = (phone) => until('a copy', () => phone.evaluate(() => navigator.clipboard.readText()));

async function copyCode(phone) {
  await phone.click(action('copy'));
  await waitForText(phone, '.toast', /Copied/);
  return clipboard(phone);
}

test('a win shows in the statistics and the awards, replays, and can be played on', async (t) => {
  const phone = await launchFor(t);
  await winACatGame(phone);

  await openPanel(phone, 'progress');
  await choose(phone, { page: 'mines' });
  await phone.waitFor('.empty');
  await choose(phone, { page: 'cat' });
  assert.equal(await phone.text('.total [data-figure=winRate] b'), '100%');
  await choose(phone, { page: 'awards' });
  await phone.waitFor('[data-award=catFirst][data-earned=true]');
  assert.equal(await phone.count('[data-earned=true]'), 1);
  await closePanel(phone);

  await openPanel(phone, 'history');
  await phone.click(action('watch'));
  await choose(phone, { speed: '800' });
  await atStep(phone, 6);
  await phone.click(action('step-back'));
  await phone.click(action('step-back'));
  await atStep(phone, 4);
  assert.equal((await cellsIn(phone, 'wall')).length, 4);
  await phone.click('[name=position]');
  await atStep(phone, 3);

  await phone.click(action('play-on'));
  await phone.waitFor('main[data-screen=play] [role=gridcell]');
  await placeWalls(phone, POCKET.slice(3));
  assert.deepEqual(await result(phone), { outcome: 'won', assisted: true, best: false });
  await goHome(phone);
  await openPanel(phone, 'progress');
  await choose(phone, { page: 'cat' });
  assert.equal(await phone.text('.total [data-figure=games] b'), '1');
  assert.match(await phone.text('.total .apart'), /^1 assisted/);
  assert.deepEqual(phone.errors, []);
});

test('a game kept under a name outlasts a new game, and the name stays text', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await placeWalls(phone, (await cellsIn(phone, 'free')).slice(0, 1));
  const kept = await grid(phone);
  await phone.click(action('menu'));
  await phone.click(action('keep'));
  await answer(phone, '<b>午休</b>');
  await phone.waitForNo('dialog[open]');
  await phone.click(action('new'));
  await waitForText(phone, '[data-stat=walls] b', /^0/);
  await phone.reload();

  await openPanel(phone, 'history');
  assert.equal(await phone.text(`${action('resume')} strong`), '<b>午休</b>');
  await phone.click(action('resume'));
  await phone.waitFor('main[data-screen=play] [role=gridcell]');
  assert.deepEqual(await grid(phone), kept);
});

test('two devices a day apart get the same board for a date, and a result to paste', async (t) => {
  const boards = [];
  const day = '2026-03-10';
  for (const timezoneId of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
    const prepare = (context) => context.clock.setFixedTime(`${day}T20:00Z`);
    const phone = await launchFor(t, { timezoneId, prepare });
    await openCalendar(phone);
    boards.push({ today: (await phone.data('[aria-current=date]')).day, phone });
    await phone.click(`[data-day="${day}"]`);
    await phone.waitFor(`[data-day="${day}"][aria-pressed=true]`);
    await phone.click(`${action('play-daily')}[data-accent=mines]`);
    await phone.waitFor('[role=gridcell][data-state="0"]');
  }
  assert.deepEqual(
    boards.map(({ today }) => today),
    [day, '2026-03-11'],
  );
  const [{ phone }, { phone: other }] = boards;
  assert.deepEqual(await grid(phone), await grid(other));

  await goHome(phone);
  await openCalendar(phone);
  await phone.click(`${action('play-daily')}[data-accent=snake]`);
  await phone.waitFor('.board[data-phase=ready]');
  await phone.click('[data-heading=up]');
  await result(phone);
  await goHome(phone);
  await openPanel(phone, 'daily');
  // The engine's clock is the real one, so this day is long past.
  await phone.waitFor('[data-streak="0"]');
  assert.match(
    await copyCode(phone),
    /^Nine Lives 2026-03-10\nSnake · \d+, played later\nhttp:\S+#daily\/2026-03-10$/,
  );
});

test('a board and a replay reach a friend through a chat, and a damaged code says so', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  const dealt = await grid(phone);
  await phone.click(action('menu'));
  await phone.click(action('share'));
  await phone.waitFor('.qr');
  const board = await copyCode(phone);
  await closePanel(phone);
  await goHome(phone);
  await winACatGame(phone);
  await openPanel(phone, 'history');
  await phone.click(action('watch'));
  await phone.click(action('share'));
  const replay = await phone.text('.code');

  const friend = await launchFor(t);
  await openPanel(friend, 'code');
  await answer(friend, board.slice(0, -4));
  await waitForText(friend, '.form-error', /damaged/);
  await answer(friend, `Try this!\n> ${board.slice(0, 20).toLowerCase()}\n> ${board.slice(20)} good luck`);
  await friend.waitFor('main[data-screen=play] [role=gridcell]');
  assert.deepEqual(await grid(friend), dealt);

  await goHome(friend);
  await openPanel(friend, 'code');
  await answer(friend, replay);
  await atStep(friend, 6);
  await closePanel(friend);
  await friend.reload();
  assert.deepEqual([await friend.savedGames(), await friend.count(action('progress'))], [0, 0]);
});

test('a backup undoes erasing, adds nothing twice, and a bad file changes nothing', async (t) => {
  const phone = await launchFor(t);
  await winACatGame(phone);
  await openPanel(phone, 'sync');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.click(action('export'))]);
  const backup = readFileSync(await download.path());

  await phone.click(action('erase'));
  await phone.click(action('confirm'));
  await waitForText(phone, '.backup-note', /erased/);
  await phone.reload();
  assert.doesNotMatch(await phone.text('[data-game=cat]'), /Best/);

  await openPanel(phone, 'sync');
  await phone.pickFile(action('import'), backup.subarray(0, -40));
  await phone.waitFor('.backup-note .form-error');
  await phone.pickFile(action('import'), Buffer.from(`\ufeff${backup}`, 'utf16le'));
  await waitForText(phone, '.backup-note', /Added 1 game\./);
  await phone.click(action('paste'));
  await answer(phone, String(backup));
  await waitForText(phone, '.backup-note', /Nothing new/);
  await closePanel(phone);
  await openPanel(phone, 'history');
  assert.equal(await phone.count(action('watch')), 1);
});
