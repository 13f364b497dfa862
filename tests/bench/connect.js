// Two Chromiums that read each other's codes, each in a network namespace of its own.

import { launch } from '../support/browser.js';
import { holdUp, pictureOfCode } from '../support/camera.js';
import { median, report } from '../support/figures.js';
import { makeLan } from '../support/lan.js';
import { action, closePanel, openPanel, waitForText } from '../support/players.js';
import { connected, importOnPhone, openConnect, PHONE_WITH_CAMERA, simulated } from '../support/syncing.js';
import { sleep } from '../support/wait.js';

const GAMES = 10_000;
const REPEATS = 7;

/** Runs in the page. Notes when a picture is held up, and when each of these is first there after that. */
function watch(selectors) {
  const { show } = window.camera;
  const times = {};
  window.times = times;
  window.camera.show = (picture) => {
    window.camera.show = show;
    const started = performance.now();
    show(picture);
    new MutationObserver(() => {
      for (const [name, selector] of Object.entries(selectors))
        if (document.querySelector(selector)) times[name] ??= performance.now() - started;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  };
}

/** `one` reads first, with its processor slowed. All other times are from when the second code comes into view. */
async function timeMeeting(one, other) {
  for (const phone of [one, other]) {
    await holdUp(phone, null);
    await openConnect(phone);
  }
  await one.cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await sleep(500);
  await one.evaluate(watch, { read: '.half-way' });
  await holdUp(one, await pictureOfCode(other));
  await one.waitFor('.half-way');
  await one.cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await other.evaluate(watch, {
    connected: 'body:not(:has(dialog.connect))',
    done: 'body:not(:has(dialog.connect)) [data-activity=done]',
  });
  await holdUp(other, await pictureOfCode(one));
  await connected(one, other);
  return { ...(await one.evaluate(() => window.times)), ...(await other.evaluate(() => window.times)) };
}

const lan = await makeLan();
const [one, other] = [
  await launch(PHONE_WITH_CAMERA),
  await launch({ ...PHONE_WITH_CAMERA, machine: lan.machine }),
];
await openPanel(one, 'sync');
await importOnPhone(one, simulated(GAMES, 1));
const runs = [await timeMeeting(one, other)];
for (let repeat = 0; repeat < REPEATS; repeat++) {
  await one.click(action('stop'));
  await waitForText(one, '[data-device=paired]', /Connect again/);
  await importOnPhone(one, simulated(1, 2 + repeat));
  await closePanel(other);
  runs.push(await timeMeeting(one, other));
}

function tell(label, times, limit) {
  const worst = Math.max(...times);
  report(
    label,
    `${median(times).toFixed(0)} ms, and at worst ${worst.toFixed(0)} ms`,
    `within ${limit} ms`,
    worst <= limit,
  );
}
const all = (name) => runs.map((run) => run[name]);
tell('A code in view is read, with the page slowed 4×', all('read'), 500);
tell('Connected, from the second code', all('connected'), 1000);
tell(`A first sync of ${GAMES} games, from the second code`, all('done').slice(0, 1), 5000);
tell('A repeat with one new game, from the second code', all('done').slice(1), 1000);
await Promise.all([one.quit(), other.quit()]);
lan.close();
