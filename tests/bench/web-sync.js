// Syncs between the web app in Chromium and the real window, each in a network namespace of its own.

import { launch as launchChromium } from '../support/browser.js';
import { median, report } from '../support/figures.js';
import { makeLan } from '../support/lan.js';
import { action, closePanel, waitForText } from '../support/players.js';
import { Profile } from '../support/profile.js';
import { importInto, showCode, simulated } from '../support/syncing.js';
import { sleep } from '../support/wait.js';
import { launch as launchWindow } from '../support/window.js';

const GAMES = 10_000;
const REPEATS = 9;
const backup = simulated(GAMES, 1);

/** Runs in the page. Clicks, and gives the time until the panel says done, and what it says. */
function timeUntilDone(selector) {
  const [started, activity] = [performance.now(), document.querySelector('.activity')];
  return new Promise((resolve) => {
    let hasBegun = false;
    new MutationObserver(() => {
      if (activity.dataset.activity !== 'done') hasBegun = true;
      else if (hasBegun) resolve([performance.now() - started, activity.textContent]);
    }).observe(activity, { attributes: true });
    document.querySelector(selector).click();
  });
}

for (const holder of ['desk', 'phone']) {
  const lan = await makeLan();
  const [desk, phone] = [await launchWindow(new Profile(lan.desk)), await launchChromium()];
  if (holder === 'desk') await importInto(desk, backup);
  else {
    await phone.click(action('sync'));
    await phone.pickFile(action('import'), backup);
    await waitForText(phone, '.backup-note', /Added/);
    await closePanel(phone);
  }
  await phone.paste('[name=text]', await showCode(desk, phone));
  await phone.locate(action('submit'));
  const [first] = await phone.evaluate(timeUntilDone, action('submit'));
  await waitForText(holder === 'desk' ? phone : desk, '.activity', /Added 10,000 games/);
  report(
    `Pairing and a first sync, ${GAMES} games from the ${holder}`,
    `${first.toFixed(0)} ms`,
    'within 5 s',
    first <= 5000,
  );

  const repeats = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    // A reload hangs up, so that each repeat makes a new connection, as on another day.
    await phone.reload();
    await importInto(desk, simulated(1, 2 + repeat));
    await phone.click(action('sync'));
    await phone.locate(action('sync-now'));
    await sleep(500);
    repeats.push((await phone.evaluate(timeUntilDone, action('sync-now')))[0]);
  }
  const figure = `${median(repeats).toFixed(0)} ms, and at worst ${Math.max(...repeats).toFixed(0)} ms`;
  report('A repeat, with one new game', figure, 'within 1 s', Math.max(...repeats) <= 1000);
  await Promise.all([desk.quit(), phone.quit()]);
  lan.close();
}
