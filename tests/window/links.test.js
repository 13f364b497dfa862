import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { action, closePanel, goHome, grid, openGame, waitForText } from '../support/players.js';
import { firstLine, start } from '../support/processes.js';
import { Profile } from '../support/profile.js';
import { until } from '../support/wait.js';
import { BINARY, launchFor } from '../support/window.js';

test('a second launch brings the first window back, and hands it its link', async (t) => {
  const stdio = ['ignore', 'pipe', 'ignore'];
  const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address'], { stdio });
  const profile = new Profile();
  profile.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus.stdout);
  const app = await launchFor(t, profile);
  const launchAgain = (link) =>
    assert.equal(spawnSync(BINARY, [link], { env: app.env, timeout: 30_000 }).status, 0);

  await openGame(app, 'cat');
  const shared = await grid(app);
  await app.click(action('menu'));
  await app.click(action('share'));
  const code = await app.text('.code');
  await closePanel(app);
  await app.click(action('new'));
  await goHome(app);

  app.minimize();
  launchAgain(`ninelives://code/${code}`);
  await app.waitFor('main[data-screen=play] [role=gridcell]');
  await until('the window to be in front', () => app.isActive());
  assert.deepEqual(await grid(app), shared);

  // A link can come from anyone, so pairing waits for a yes.
  launchAgain('ninelives://pair/7H4-012-800-372-0RM');
  await waitForText(app, 'dialog[open] h2', /Pair with/);
  await app.click(action('cancel'));
  assert.equal(await app.count('dialog[open]'), 0);
});
