// Every screen under axe-core, and the settings for access.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit } from '../support/access.js';
import { launchFor } from '../support/browser.js';
import { action, cell, choose, closePanel, openGame, openPanel, startCustom } from '../support/players.js';
import { visitEveryScreen } from '../support/tour.js';
import { until } from '../support/wait.js';

async function phoneWith(t, settings, options) {
  const phone = await launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce', ...options });
  await openPanel(phone, 'settings');
  await choose(phone, settings);
  await closePanel(phone);
  return phone;
}

for (const [name, settings] of Object.entries({
  'light, in English': {},
  'dark, in Chinese': { theme: 'dark', language: 'zh' },
  'at high contrast, with text at 200%': { highContrast: true, textSize: 'largest', leftHanded: true },
})) {
  test(`no screen has a violation or runs off the side: ${name}`, async (t) => {
    const phone = await phoneWith(t, settings);
    const faults = [];
    await visitEveryScreen(phone, async (screen) =>
      faults.push(...(await audit(phone)).map((fault) => `${screen}: ${fault}`)),
    );
    assert.deepEqual([...faults, ...phone.errors], []);
  });
}

test('the audit finds an unnamed button', async (t) => {
  const phone = await launchFor(t);
  await phone.evaluate(() => document.querySelector('[data-action=settings] span').remove());
  assert.match(String(await audit(phone)), /button-name/);
});

/** As a screen reader does it: a click on the element, with no pointer. */
const activate = (phone, selector) => phone.evaluate((css) => document.querySelector(css).click(), selector);
const announced = (phone) =>
  phone.evaluate(() =>
    [...document.querySelectorAll('[role=status]')].map(({ textContent }) => textContent).join(' '),
  );
const hear = (phone, pattern) =>
  until(`to hear ${pattern}`, async () => (await announced(phone)).match(pattern));

test('Trap the Cat can be won by what is announced alone', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'cat');
  while (await phone.count(`${action('hint')}:enabled`)) {
    await hear(phone, /The cat is at row \d+, column \d+/);
    await activate(phone, action('hint'));
    await hear(phone, /Rings: row/);
    await activate(phone, action('hint'));
    const [, row, col] = await hear(phone, /The star is at row (\d+), column (\d+)/);
    await activate(phone, `[aria-label^=Free][aria-label$="row ${row}, column ${col}"]`);
    await phone.waitFor(`[aria-label="Wall, row ${row}, column ${col}"]`);
  }
  await hear(phone, /Par!/);
});

test('Minesweeper can be won by what is announced alone', async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'mines');
  await startCustom(phone, { rows: 6, cols: 6, mines: 6 });
  await activate(phone, '[aria-label="Covered, row 3, column 3"]');
  await hear(phone, /Row 3, column 3: 0 mines around\. \d+ cells still covered/);
  while (await phone.count(`${action('hint')}:enabled`)) {
    await activate(phone, action('hint'));
    await hear(phone, /Numbers: row|Count the mines/);
    await activate(phone, action('go-on'));
    const [, kind, row, col] = await hear(phone, /(Safe|Mines): row (\d+) column (\d+)/);
    await activate(phone, action('hush'));
    await activate(phone, action(kind === 'Mines' ? 'flag-mode' : 'dig-mode'));
    await activate(phone, `[aria-label="Covered, row ${row}, column ${col}"]`);
    await hear(phone, new RegExp(`Row ${row}, column ${col}: ${kind === 'Mines' ? 'Flagged' : '\\d'}`));
  }
  await hear(phone, /Cleared!/);
});

test('for the left hand, the controls change sides', async (t) => {
  const phone = await phoneWith(t, { leftHanded: true }, { width: 844, height: 390 });
  await openGame(phone, 'cat');
  const [board, hint, levels] = [
    await phone.locate(cell([4, 0])),
    await phone.locate(action('hint')),
    await phone.locate(action('levels')),
  ];
  assert.ok(levels.x < hint.x && hint.x < board.x);
});
