import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { action, dig, grid, openPanel, result, waitForText } from '../support/players.js';
import { until } from '../support/wait.js';

test('a layout file opens as a board, and a bad one names its fault', async (t) => {
  const phone = await launchFor(t);
  await openPanel(phone, 'code');
  await phone.pickFile(action('load'), Buffer.from('*....\r\n..?..\r\n.....\r\n.....\r\n'));
  await waitForText(phone, '.form-error', /Row 2, column 3/);
  await phone.pickFile(action('load'), Buffer.from('\uFEFF＊....\r\n.....\r\n.....\r\n.....\r\n'));
  await phone.waitForNo('dialog[open]');
  await until('the board', async () => (await grid(phone)).length === 20);
  await dig(phone, [3, 4]);
  const { outcome, best } = await result(phone);
  assert.deepEqual([outcome, best], ['won', false]);
});
