// Drives the real app, in a real window on a private display:
//
//   const app = await launch();             // or launch(profile), to start again on the same saves
//   await app.resize(390, 780);
//   await app.click('[data-game=cat]');
//   await app.press('ArrowLeft', 'Enter', 'Control+z');
//   await app.screenshot('cat.png');
//   await app.quit();
//
// NINELIVES_BIN names another binary than target/debug/ninelives. NINELIVES_LOG=1 shows its output.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { display } from './display.js';
import { Page } from './page.js';
import { Profile } from './profile.js';
import { until } from './wait.js';
import { WebDriver } from './webdriver.js';

export const BINARY =
  process.env.NINELIVES_BIN ?? fileURLToPath(new URL('../../target/debug/ninelives', import.meta.url));

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const BUTTONS = { left: 1, middle: 2, right: 3 };

/** Resolves once the page shows a screen. */
export async function launch(profile = new Profile()) {
  const app = new AppWindow(profile, { ...(await display()), ...profile.env });
  // The driver does not tell the process id, so a shell notes it and then becomes the app.
  const pidFile = join(profile.root, 'pid');
  await app.driver.open('/bin/sh', ['-c', 'echo $$ > "$1" && exec "$0"', BINARY, pidFile], app.env);
  app.pid = Number(readFileSync(pidFile, 'utf8'));
  await app.waitFor('main[data-screen]');
  return app;
}

/** Launches for one test, and quits when that ends. */
export async function launchFor(test, profile) {
  const app = await launch(profile);
  test.after(() => app.quit());
  return app;
}

class AppWindow extends Page {
  driver = new WebDriver();

  constructor(profile, env) {
    super();
    this.profile = profile;
    this.env = env;
  }

  /** Runs a script, which the page's own policy would refuse. */
  run(script) {
    return this.driver.send('POST', '/execute/sync', { script, args: [] });
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(fn, ...args) {
    return this.driver.send('POST', '/execute/sync', { script: `return (${fn})(...arguments)`, args });
  }

  clickAt(point, holdMs = 0) {
    return this.#pointer([moveTo(point), DOWN, { type: 'pause', duration: holdMs }, UP]);
  }

  /** Clicks one point after another with no wait between them. */
  clickAll(points) {
    return this.#pointer(points.flatMap((point) => [moveTo(point), DOWN, UP]));
  }

  drag(from, ...through) {
    return this.#pointer([moveTo(from), DOWN, ...through.map(moveTo), UP]);
  }

  /** Each key is a character or a name in `KEYS`, or several joined by `+`. */
  press(...keys) {
    const actions = keys.flatMap((chord) => {
      const values = chord.split('+').map((key) => KEYS[key] ?? key);
      const downs = values.map((value) => ({ type: 'keyDown', value }));
      return [...downs, ...values.reverse().map((value) => ({ type: 'keyUp', value }))];
    });
    return this.driver.send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  /** Through X, because the driver never releases the right button. */
  async rightClick(selector) {
    const { x, y } = await this.locate(selector);
    this.#xdotool('mousemove', '--window', this.#windowId(), x, y, 'click', 3);
  }

  /** Each step is a point to move to, or a button going down or up, as in `+left` and `-left`. */
  mouse(...steps) {
    for (const step of steps) {
      if (typeof step !== 'string') this.#xdotool('mousemove', '--window', this.#windowId(), step.x, step.y);
      else this.#xdotool(step[0] === '+' ? 'mousedown' : 'mouseup', BUTTONS[step.slice(1)]);
    }
  }

  /** Sets the size of the page, in CSS pixels. */
  async resize(width, height) {
    this.#xdotool('windowmove', this.#windowId(), 0, 0, 'windowsize', this.#windowId(), width, height);
    const hasSize = (w, h) => innerWidth === w && innerHeight === h;
    await until(`a page of ${width}×${height}`, () => this.evaluate(hasSize, width, height));
  }

  /** Through X and ImageMagick, because the driver's own can wait for ever on a page at rest. */
  screenshot(path) {
    execFileSync('import', ['-window', this.#windowId(), path], { env: this.env });
  }

  minimize() {
    this.#xdotool('windowminimize', '--sync', this.#windowId());
  }

  activate() {
    this.#xdotool('windowactivate', '--sync', this.#windowId());
  }

  isActive() {
    return this.#xdotool('getactivewindow') === this.#windowId();
  }

  /** Closes the window through the window manager, as a player does. */
  async close() {
    this.askToClose();
    await this.ended();
  }

  /** The same, without waiting for the app to end. */
  askToClose() {
    this.activate();
    this.#xdotool('mousemove', '--window', this.#windowId(), 2, 2, 'click', 9);
  }

  /** Answers the system's save dialog, and agrees to replace the file if there is one. */
  async saveAs(path) {
    const main = this.#windowId();
    const active = () =>
      spawnSync('xdotool', ['getactivewindow'], { env: this.env, encoding: 'utf8' }).stdout.trim();
    await until('the dialog', () => ![main, ''].includes(active()));
    this.#xdotool('key', 'ctrl+a', 'type', path);
    // GTK may spend one Enter on its list of completions, and another on asking whether to replace.
    await until('the dialog to close', () => {
      if (active() === main) return true;
      this.#xdotool('key', 'Return', 'sleep', 0.3);
    });
  }

  isRunning() {
    return isAlive(this.pid);
  }

  async kill(signal = 'SIGKILL') {
    process.kill(this.pid, signal);
    await this.ended();
  }

  /** Ends the app if it still runs. */
  async quit() {
    if (this.pid) await this.kill('SIGTERM');
  }

  async ended() {
    await until('the app to end', () => !isAlive(this.pid));
    this.pid = null;
    this.driver.stop();
  }

  #pointer(actions) {
    const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions };
    return this.driver.send('POST', '/actions', { actions: [mouse] });
  }

  #windowId() {
    this.id ??= this.#xdotool('search', '--sync', '--all', '--onlyvisible', '--pid', this.pid, '--name', '.');
    return this.id;
  }

  #xdotool(...args) {
    const options = { env: this.env, encoding: 'utf8', stdio: 'pipe', timeout: 15_000 };
    return execFileSync('xdotool', args.map(String), options).trim();
  }
}

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const moveTo = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });

/** The driver may leave a dead app unreaped. Its files close when its last thread has gone. */
function isAlive(pid) {
  try {
    return !/^State:\s+Z.*^Threads:\s+1$/ms.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}
