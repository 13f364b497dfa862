// Every route fits at every size of screen and of text.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { misfits } from '../support/fit.js';
import { action, choose, closePanel, openGame, openPanel, winACatGame } from '../support/players.js';
import { visitEveryScreen } from '../support/tour.js';

// The tour goes on at the last.
const SIZES = [
  [320, 568],
  [844, 390],
  [1280, 800],
  [360, 640],
];
const TABLE = readFileSync(new URL('../../ui/shell/routes.js', import.meta.url), 'utf8');
const ROUTES = ['home', 'play', ...[...TABLE.matchAll(/^ {2}(\w+): /gm)].map(([, route]) => route)];

/** The offers that only some browsers get, and what makes the page think that it is in one. */
const OFFERS = {
  addToHomeScreen: {
    prepare: (context) => context.addInitScript(() => Object.assign(navigator, { standalone: false })),
  },
  realBrowser: { userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile MicroMessenger/8.0' },
};

async function phoneWith(t, textSize, options) {
  const phone = await launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce', ...options });
  await openPanel(phone, 'settings');
  await choose(phone, { textSize });
  await closePanel(phone);
  return phone;
}

// German has the longest words.
for (const [textSize, locale] of [
  ['normal', 'en'],
  ['large', 'en'],
  ['largest', 'en'],
  ['normal', 'de'],
]) {
  test(`in ${locale} with ${textSize} text, nothing is cut, overlaps, covers a board or is out of sight`, async (t) => {
    const [faults, seen] = [[], new Set()];
    const lookAt = (phone) => async (screen) => {
      seen.add(screen.split(':')[0]);
      for (const size of SIZES) {
        await phone.resize(...size);
        await phone.evaluate(() => new Promise(requestAnimationFrame));
        faults.push(
          ...(await phone.evaluate(misfits)).map((fault) => `${screen} at ${size.join('×')}: ${fault}`),
        );
      }
    };
    const phone = await phoneWith(t, textSize, { locale });
    await visitEveryScreen(phone, lookAt(phone));
    for (const [route, options] of Object.entries(OFFERS)) {
      const other = await phoneWith(t, textSize, { ...options, locale });
      await winACatGame(other);
      await lookAt(other)(`home: offering ${route}`);
      await openPanel(other, 'accept');
      await lookAt(other)(route);
    }
    assert.deepEqual([...faults, ...phone.errors], []);
    assert.deepEqual([...seen].sort(), ROUTES.sort());
  });
}

test('the check finds each kind of misfit', async (t) => {
  const phone = await launchFor(t, { width: 360, height: 640, reducedMotion: 'reduce' });
  await openGame(phone, 'cat');
  const spoil = (selector, css) =>
    phone.evaluate(
      (it, text) => document.querySelector(it).style.setProperty(...text.split(': ')),
      selector,
      css,
    );
  await spoil('[data-action=setup]', 'max-width: 50px');
  await spoil('[data-stat=walls]', 'translate: 110px 0');
  await spoil(action('hint'), 'translate: 0 -300px');
  await spoil(action('vision'), 'translate: 0 40px');
  const found = String(await phone.evaluate(misfits));
  for (const fault of [
    /Level.* is (cut|broken)/,
    /overlaps/,
    /Hint” covers the board/,
    /Sight” is out of sight/,
  ])
    assert.match(found, fault);
});
