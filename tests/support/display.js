import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { firstLine, start } from './processes.js';
import { until } from './wait.js';

let shared;

/** The environment of a private X display, so that tests neither see nor disturb the desktop. */
export function display() {
  shared ??= open();
  return shared;
}

async function open() {
  const args = ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset'];
  const number = await firstLine(start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] }).stdout);
  if (!number) throw new Error('Xvfb did not start');
  const env = {
    ...process.env,
    DISPLAY: `:${number}`,
    GDK_BACKEND: 'x11',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    // Xvfb has no GPU, and Mesa's stand-in for one is slow and now and then crashes the page.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    LANGUAGE: 'en_US',
    LC_ALL: 'C.UTF-8',
  };
  // Without a window manager, a window gets no focus and cannot be resized or closed.
  const config = fileURLToPath(new URL('openbox.xml', import.meta.url));
  start('openbox', ['--sm-disable', '--config-file', config], { env });
  await until('openbox', () => spawnSync('xdotool', ['get_num_desktops'], { env }).status === 0);
  return env;
}
