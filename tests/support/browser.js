// Drives the web app in Chromium, as a phone with a touch screen. Needs `./dev web --build` once;
// after that, changes to the page's files are picked up without a build.
//
//   const app = await launchFor(t, { width: 320, height: 568, pixelRatio: 3, locale: 'zh-CN' });
//   await app.click('[data-game=cat]');     // a real tap
//   await app.touch('start', [{ x: 90, y: 300 }, { x: 200, y: 300 }]);
//   await app.touch('end');
//
// NINELIVES_CHROMIUM names another browser than those on PATH.

import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { serve } from '../../scripts/web/server.js';
import { assemble } from '../../scripts/web/site.js';
import { Page } from './page.js';
import { agreeToHelp } from './players.js';
import { sleep, until } from './wait.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const TOUCHES = { start: 'touchStart', move: 'touchMove', end: 'touchEnd', cancel: 'touchCancel' };

const profiles = mkdtempSync(join(tmpdir(), 'ninelives-web-'));
process.on('exit', () => rmSync(profiles, { recursive: true, force: true, maxRetries: 5 }));

let assembled;
function usualSite() {
  assembled ??= assemble();
  return new Map(assembled);
}

function newProfile(preferences) {
  const profile = mkdtempSync(join(profiles, 'player-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  return profile;
}

/** The headless shell is the same engine and starts in half the time, but it has no preferences. */
function findChromium(needsWhole) {
  const names = needsWhole ? ['chromium'] : ['chromium-headless-shell', 'chromium'];
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((it) => join(it, name)));
  const found = process.env.NINELIVES_CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('There is no chromium on PATH; install it, or set NINELIVES_CHROMIUM');
  return found;
}

/**
 * Starts a server, and a browser with an empty profile, and resolves once the page shows a screen.
 * `preferences` are Chromium's own, and `prepare(context)` runs before the page opens.
 * `machine`, from `makeLan`, is where it runs if not here.
 * With `hasTouch: false` it is a desktop with a mouse. `agreesToHelp` answers the question before a first help.
 */
export async function launch({
  width = 390,
  height = 780,
  pixelRatio = 1,
  locale = 'en-US',
  colorScheme = 'light',
  hasTouch = true,
  reducedMotion,
  timezoneId,
  userAgent,
  site = usualSite(),
  base = '/some/sub-path/',
  address,
  preferences,
  prepare,
  agreesToHelp = true,
  machine,
} = {}) {
  const server = await serve(site, { base });
  await machine?.forward(new URL(server.url).port);
  const program = findChromium(preferences);
  const context = await chromium.launchPersistentContext(newProfile(preferences ?? {}), {
    executablePath: machine?.wrap(program) ?? program,
    args: FLAGS,
    viewport: { width, height },
    deviceScaleFactor: pixelRatio,
    isMobile: hasTouch,
    hasTouch,
    locale,
    colorScheme,
    reducedMotion,
    timezoneId,
    userAgent,
    permissions: ['clipboard-read', 'clipboard-write', 'local-network-access'],
  });
  const app = new Tab(context, server, hasTouch);
  try {
    if (agreesToHelp) await context.addInitScript(agreeToHelp);
    await prepare?.(context);
    return await app.open(address);
  } catch (error) {
    await app.quit();
    throw error;
  }
}

/** Launches for one test, and quits when that ends. */
export async function launchFor(test, options) {
  const app = await launch(options);
  test.after(() => app.quit());
  return app;
}

/** Touch events that carry their own times, so that a busy machine cannot change what they mean. */
export async function pressFor(phone, point, ms) {
  const timestamp = Date.now() / 1000;
  await Promise.all([
    phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp }),
    phone.cdp.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + ms / 1000,
    }),
  ]);
}

/** For `prepare`. Puts the page's clock in the test's hands. */
export const ownClock = (context) => context.clock.install();

/** For `evaluate`. Keeps the page's requests from the engine until `letThrough` is called. */
export function holdRequests() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (request) {
    held.push(() => postMessage.call(this, request));
  };
  window.letThrough = () => {
    Worker.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
}

/** `page` is Playwright's, `cdp` its DevTools session, and `errors` what the page has thrown. */
class Tab extends Page {
  errors = [];

  constructor(context, server, hasTouch) {
    super();
    Object.assign(this, { context, server, hasTouch });
  }

  /** Opens the app, at first or after `close`. */
  async open(address = '') {
    this.page = await this.context.newPage();
    this.page.on('pageerror', (error) => this.errors.push(error.stack || `${error.name}: ${error.message}`));
    this.cdp = await this.context.newCDPSession(this.page);
    await this.page.goto(this.server.url + address);
    await this.waitFor('main[data-screen]:not([data-early])');
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.waitFor('main[data-screen]:not([data-early])');
  }

  /** Opens the app again in the same profile. */
  newTab(address) {
    return new Tab(this.context, this.server, this.hasTouch).open(address);
  }

  close() {
    return this.page.close();
  }

  quit() {
    this.server.stop();
    return this.context.close();
  }

  /** Runs a script, which the page's own policy would refuse. */
  async run(source) {
    await this.page.evaluate(source);
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(fn, ...args) {
    return this.page.evaluate(`(${fn})(...${JSON.stringify(args)})`);
  }

  /**
   * `type` is a key of `TOUCHES`, or its value. For `start` and `move`, `points` are all the fingers
   * now down; for `end`, those that lift, or none for all. A finger is known by `id`, or by its place.
   */
  touch(type, points = []) {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return this.cdp.send('Input.dispatchTouchEvent', { type: TOUCHES[type] ?? type, touchPoints });
  }

  async clickAt(point, holdMs = 0) {
    if (!this.hasTouch) return this.page.mouse.click(point.x, point.y, { delay: holdMs });
    // Sent without waiting for the page, so that a busy machine cannot stretch a tap into a hold.
    const down = this.touch('start', [point]);
    if (holdMs) await down.then(() => sleep(holdMs));
    await Promise.all([down, this.touch('end')]);
  }

  async drag(from, ...through) {
    if (this.hasTouch) {
      await this.touch('start', [from]);
      for (const point of through) await this.touch('move', [point]);
      return this.touch('end');
    }
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const { x, y } of through) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Each step is a point to move to, or a button going down or up, as in `+left` and `-left`. */
  async mouse(...steps) {
    for (const step of steps) {
      if (typeof step !== 'string') await this.page.mouse.move(step.x, step.y);
      else await this.page.mouse[step[0] === '+' ? 'down' : 'up']({ button: step.slice(1) });
    }
  }

  /** Stops the page's timers and frames while `act` runs. Needs `prepare: ownClock`. */
  async withTimeStopped(act) {
    // Each page of the browser has a clock of its own, and one that is past the time refuses it.
    const pause = async () => {
      const times = await Promise.all(this.context.pages().map((page) => page.evaluate(() => Date.now())));
      await this.context.clock.pauseAt(Math.max(...times) + 2000);
    };
    await pause().catch(pause).catch(pause);
    await act();
    await this.context.clock.resume();
  }

  /** Jumps ahead. On a running clock, a timer that is due at that moment can take the jump back. */
  skipTime(ms) {
    return this.withTimeStopped(() => this.context.clock.fastForward(ms));
  }

  /** Each key is a character or a key's name, or several joined by `+`. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Taps a button that asks for a file, and picks one with these bytes. */
  async pickFile(selector, buffer, mimeType = 'text/plain') {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click(selector)]);
    await chooser.setFiles({ name: 'picked.txt', mimeType, buffer });
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    const hasSize = (w, h) => innerWidth === w && innerHeight === h;
    await until(`a page of ${width}×${height}`, () => this.evaluate(hasSize, width, height));
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Every stored document's text, by name, after storing those given. */
  stored(changes = {}) {
    return this.evaluate(changeAndReadStore, changes);
  }

  /** A stored document's data, or `null`. */
  async document(name) {
    return JSON.parse((await this.stored())[name] ?? '{}').data ?? null;
  }

  async savedRound(game) {
    return (await this.document(`table-${game}`))?.round;
  }

  /** How many finished games are stored. */
  async savedGames() {
    const pages = Object.entries(await this.stored()).filter(([name]) => name.startsWith('history-'));
    return pages.reduce((sum, [, text]) => sum + JSON.parse(text).data.length, 0);
  }

  /** Playwright's handle on the worker that runs the engine. */
  engineWorker() {
    return this.page.workers().find((worker) => worker.url().endsWith('/worker.js'));
  }

  /** Resolves once the app would start without its server. */
  installed() {
    const isActive = () => navigator.serviceWorker.controller?.state === 'activated';
    return until('the service worker', () => this.evaluate(isActive), 60_000);
  }
}

async function changeAndReadStore(changes) {
  const outcome = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await outcome(indexedDB.open('ninelives'));
  const mode = Object.keys(changes).length ? 'readwrite' : 'readonly';
  const documents = database.transaction('documents', mode).objectStore('documents');
  for (const [name, text] of Object.entries(changes)) documents.put(text, name);
  const [names, texts] = await Promise.all([documents.getAllKeys(), documents.getAll()].map(outcome));
  await new Promise((resolve) => documents.transaction.addEventListener('complete', resolve));
  database.close();
  return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
}

/**
 * For `prepare`. Gives the page `askEngine(request)`, which resolves to the engine's whole answer, and
 * `solving`, a list of the tasks that the solver was given, each with its `answer` once done.
 */
export const openEngine = (context) =>
  context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let engine;
    let id = 1e6;
    const reply = (worker, wanted) =>
      new Promise((resolve) =>
        worker.addEventListener('message', ({ data }) => data.id === wanted && !data.Task && resolve(data)),
      );
    window.solving = [];
    Worker.prototype.postMessage = function (message) {
      engine ??= this;
      if (message.Task) {
        const entry = { task: message.Task };
        window.solving.push(entry);
        reply(this, message.id).then(({ solved }) => Object.assign(entry, { answer: JSON.parse(solved) }));
      }
      postMessage.call(this, message);
    };
    window.askEngine = (request) => {
      engine.postMessage({ id: ++id, request });
      return reply(engine, id);
    };
  });
