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
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { display } from './display.js';
import { DrivenPage } from './driven-page.js';
import { agreeToHelp } from './players.js';
import { start, stop } from './processes.js';
import { Profile } from './profile.js';
import { until } from './wait.js';
import { WebDriver } from './webdriver.js';

export const BINARY =
  process.env.NINELIVES_BIN ?? fileURLToPath(new URL('../../target/debug/ninelives', import.meta.url));

const BUTTONS = { left: 1, middle: 2, right: 3 };

/** Resolves once the page shows a screen. */
export async function launch(profile = new Profile()) {
  const app = new AppWindow(profile, { ...(await display()), ...profile.env });
  // The driver does not tell the process id, so a shell notes it and then becomes the app.
  const pidFile = join(profile.root, 'pid');
  await app.driver.open(
    '/bin/sh',
    ['-c', 'echo $$ > "$1" && exec "$0"', BINARY, pidFile],
    app.env,
    profile.machine,
  );
  app.pid = Number(readFileSync(pidFile, 'utf8'));
  await app.waitFor('main[data-screen]');
  await app.evaluate(agreeToHelp);
  return app;
}

/** Launches for one test, and quits when that ends. */
export async function launchFor(test, profile) {
  const app = await launch(profile);
  test.after(() => app.quit());
  return app;
}

class AppWindow extends DrivenPage {
  constructor(profile, env) {
    super(new WebDriver());
    this.profile = profile;
    this.env = env;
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

  /** In one call, because starting the tool takes longer than a fast click. */
  clickFast(points, perSecond) {
    const click = ({ x, y }) => [
      'mousemove',
      '--window',
      this.#windowId(),
      x,
      y,
      'mousedown',
      1,
      'mouseup',
      1,
    ];
    this.#xdotool(...points.flatMap((point) => [...click(point), 'sleep', 0.95 / perSecond]));
  }

  /** Drags a file or a link from another window into this one, and lets go. */
  drop(uri) {
    const source = start(join(dirname(BINARY), 'examples', 'drag-file'), [uri], { env: this.env });
    const from = this.#xdotool('search', '--sync', '--onlyvisible', '--name', '^drag-file$');
    const step = (window, x, y) => ['mousemove', '--window', window, x, y, 'sleep', 0.3];
    const over = [340, 320, 300].flatMap((x) => step(this.#windowId(), x, 300));
    this.#xdotool(
      'sleep',
      0.5,
      ...step(from, 30, 30),
      'mousedown',
      1,
      ...step(from, 60, 60),
      ...over,
      'mouseup',
      1,
    );
    return { close: () => stop(source) };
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

  #windowId() {
    this.id ??= this.#xdotool('search', '--sync', '--all', '--onlyvisible', '--pid', this.pid, '--name', '.');
    return this.id;
  }

  #xdotool(...args) {
    const options = { env: this.env, encoding: 'utf8', stdio: 'pipe', timeout: 15_000 };
    return execFileSync('xdotool', args.map(String), options).trim();
  }
}

/** The driver may leave a dead app unreaped. Its files close when its last thread has gone. */
function isAlive(pid) {
  try {
    return !/^State:\s+Z.*^Threads:\s+1$/ms.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}
