// Links that open for anyone: the web app's own address, with the code in the fragment.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import {
  action,
  answer,
  cellsIn,
  goHome,
  grid,
  openGame,
  openPanel,
  placeWalls,
  waitForText,
} from '../support/players.js';
import { until } from '../support/wait.js';

const BOARD = 'main[data-screen=play] [role=gridcell]';

/** Returns the board of a new player, and the fragment of its link. */
async function shareABoard(t) {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  const dealt = await grid(phone);
  await phone.click(action('menu'));
  await phone.click(action('share'));
  await phone.click(action('copy-link'));
  await waitForText(phone, '.toast', /Copied/);
  const link = await phone.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${phone.server.url}#${await phone.text('.code')}`);
  await phone.quit();
  return { dealt, link, fragment: new URL(link).hash };
}

const waitForBoard = (page, board) =>
  until('the shared board', async () => JSON.stringify(await grid(page)) === JSON.stringify(board));

test('a link lands on its board on a first visit, in an open app and when pasted', async (t) => {
  const { dealt, link, fragment } = await shareABoard(t);
  const friend = await launchFor(t, { address: fragment });
  await friend.waitFor(BOARD);
  assert.deepEqual(await grid(friend), dealt);

  // A reload goes on with the game, and does not open the link again.
  await placeWalls(friend, (await cellsIn(friend, 'free')).slice(0, 1));
  await until('the move to be saved', async () => (await friend.savedRound('cat'))?.cursor === 1);
  await friend.reload();
  assert.equal(friend.page.url(), friend.server.url);
  await openGame(friend, 'cat');
  assert.notDeepEqual(await grid(friend), dealt);

  await friend.page.goto(friend.server.url + fragment);
  await waitForBoard(friend, dealt);
  await friend.click(action('new'));
  await goHome(friend);
  await openPanel(friend, 'code');
  await answer(friend, `Beat this: ${link}.`);
  await waitForBoard(friend, dealt);
  assert.deepEqual(friend.errors, []);
});

test('a link waits while another tab holds the saves, and a damaged one says so', async (t) => {
  const { dealt, fragment } = await shareABoard(t);
  const first = await launchFor(t, { address: fragment.slice(0, -4) });
  await waitForText(first, '.toast', /damaged/);
  const second = await first.newTab(fragment);
  await second.waitFor('main[data-screen=locked]');
  await first.close();
  await second.click(action('retry'));
  await waitForBoard(second, dealt);
});

test('a link in an open tab closes nothing, and leaves no dead step for Back', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  await phone.page.goto(`${phone.server.url}#pair/7H4-008-M94`);
  await waitForText(phone, 'dialog[open]', /Pair with this device/);
  await phone.waitFor(BOARD);
  await until('two steps for Back', () => phone.evaluate(() => history.state?.depth === 2));
  await phone.page.goBack();
  await phone.waitForNo('dialog[open]');
  await phone.page.goBack();
  await phone.waitFor('main[data-screen=home]');
  assert.deepEqual(
    [await phone.evaluate(() => history.state.depth), phone.page.url()],
    [0, phone.server.url],
  );
});
