/** @import { Heading, Scene, SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Cause, Session } from '../../app/game.js' */

import { changeSettings } from '../../app/settings.js';
import { button, toggle } from '../../kit/button.js';
import { el, fill, focusScreen, topSheet } from '../../kit/dom.js';
import { hasTouch } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';
import { keepScreenOn, noteActivity } from '../../kit/wake-lock.js';
import { watchGamepads } from './gamepad.js';
import { Pace } from './pace.js';
import { PilotControls } from './pilot-controls.js';
import { directionPad, headingOfKey, sideHints, sideOfKey, watchSwipes } from './steering.js';
import { Surface } from './surface.js';
import { hasPilot, isPair } from './together.js';
import { isReversal } from './turns.js';
import { mixtureRules } from './twists.js';

const t = translator('snake');

/** @typedef {'ready' | 'running' | 'paused' | 'countdown' | 'over'} Phase */

const COUNT_MS = 500;
/** @type {Partial<Record<Phase, number>>} */
const VEILS = { paused: 0.8, countdown: 0.35 };

/** @param {Session<SnakeOptions, SnakeView, SnakeAction>} session */
export const mount = (session) => new SnakeBoard(session);

/** Keeps a game's pace, and turns swipes, keys and gamepads into steering. */
class SnakeBoard {
  #pilotControls = new PilotControls(
    directionPad((heading, side) => this.#steer(heading, side)),
    () => this.#handOver(),
  );
  controls = this.#pilotControls.element;
  endingMs = 600;
  #pause = button(
    { action: 'pause', label: t('pause'), icon: 'pause', look: 'tool', shortcut: 'Space' },
    () => this.#togglePause(),
  );
  #finish = button({ action: 'finish', label: t('finish'), icon: 'flag', look: 'tool' }, () =>
    this.#endRun(),
  );
  #padSwitch = toggle({ action: 'pad', label: t('pad'), icon: 'pad', look: 'tool' }, () => {
    changeSettings({ hidesPad: !this.#padSwitch.isOn() });
    this.#showPad();
  });
  tools = [this.#pause, this.#finish, this.#padSwitch.element];
  autoTool = this.#pilotControls.switch.element;
  /** @type {Phase} */
  #phase = 'ready';
  #curtain = el('div', { class: 'curtain' });
  #pace = new Pace();
  #awaitingTick = false;
  #countTimer = 0;
  /** Each side's last turn in the countdown. The engine takes none while it is paused. @type {Heading[]} */
  #earlyTurns = [];
  #session;
  #surface;

  /** @param {Session<SnakeOptions, SnakeView, SnakeAction>} session */
  constructor(session) {
    const { signal } = session;
    this.#session = session;
    this.#surface = new Surface({ signal, clock: (now) => this.#readClock(now) });
    this.element = this.#surface.element;
    this.element.append(this.#curtain);
    // Someone who has read nothing taps the board, and the snake sets off the way that it faces.
    this.element.addEventListener(
      'click',
      () => this.#phase === 'ready' && this.#steer(session.scene.view.heading, 0),
    );
    watchSwipes(
      (heading, side) => this.#steer(heading, side),
      () => this.#isMoving(),
      signal,
    );
    watchGamepads((control, side) => {
      noteActivity();
      if (topSheet()) return;
      if (control === 'confirm') this.#confirm();
      else this.#steer(control, side);
    }, signal);
    keepScreenOn(signal, () => this.#pilotControls.isFlying && this.#phase === 'running');
    addEventListener('blur', () => this.#isMoving() && this.#togglePause(), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#countTimer));
  }

  /**
   * @param {Scene<SnakeOptions, SnakeView> | null} before
   * @param {Cause} cause
   */
  show(before, cause) {
    const { view, options, ending, paused, moves } = this.#session.scene;
    this.#surface.show(this.#session.scene, before);
    if (!before) {
      this.#pace = new Pace();
      this.#pilotControls.setFlying(false);
      this.controls.classList.toggle('slim', options.rows > options.cols);
      this.controls.hidden = isPair(options);
      this.#pilotControls.switch.element.hidden = !hasPilot(options);
      this.#showPad();
    }
    if (ending) this.#enter('over');
    else if (!before || paused) this.#enter(moves === 0 ? 'ready' : 'paused');
    else if (cause === 'resume' && this.#phase === 'countdown') this.#endCountdown();
    else if (this.element.dataset.phase !== this.#phase) this.#showPhase();
    Object.assign(this.#finish, {
      hidden: !options.peaceful || Boolean(options.goal),
      disabled: moves === 0 || ending !== null,
    });
    Object.assign(this.element.dataset, {
      head: view.body[0],
      apple: view.apples[0] ?? '',
      apples: view.apples.length,
      ticks: view.ticks,
      headings: [view, ...view.rivals].map(({ heading }) => heading),
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const heading = headingOfKey(event);
    if (!heading && event.key !== ' ') return false;
    if (event.repeat) return true;
    // A button left in focus would take the Space that should pause.
    focusScreen();
    if (heading) this.#steer(heading, sideOfKey(event));
    else this.#togglePause();
    return true;
  }

  #showPad() {
    this.#padSwitch.set(!settings.hidesPad);
    this.#padSwitch.element.hidden = !hasTouch() || isPair(this.#session.scene.options);
    this.controls.classList.toggle('padless', Boolean(settings.hidesPad));
  }

  #isMoving() {
    return this.#phase === 'running' || this.#phase === 'countdown';
  }

  /** @param {Phase} phase */
  #enter(phase) {
    clearTimeout(this.#countTimer);
    this.#phase = phase;
    this.#earlyTurns = [];
    this.#showPhase();
    this.#surface.dim(VEILS[phase] ?? 0);
  }

  #showPhase() {
    const phase = this.#phase;
    this.element.dataset.phase = phase;
    this.#pause.disabled = !this.#isMoving();
    for (const tool of [this.autoTool, this.#padSwitch.element]) tool.disabled = phase === 'over';
    const resume = () =>
      button({ action: 'resume', label: t('resume'), icon: 'play', look: 'primary' }, () =>
        this.#togglePause(),
      );
    const showsSides = phase === 'ready' && isPair(this.#session.scene.options);
    fill(
      this.#curtain,
      phase === 'paused' && resume(),
      showsSides && sideHints(this.#session.scene),
      phase === 'ready' && !showsSides && mixtureRules(this.#session.scene.options),
    );
  }

  /**
   * @param {Heading} heading
   * @param {number} side
   */
  #steer(heading, side) {
    const hasTwo = isPair(this.#session.scene.options);
    const isStart = this.#phase === 'ready';
    // With two players, a countdown lets the other get ready.
    if (isStart && hasTwo) return this.#startCountdown();
    if (!isStart && !this.#isMoving()) return;
    if (this.#pilotControls.isFlying) this.#pilotControls.setFlying(false);
    const snake = hasTwo ? side : 0;
    if (this.#phase === 'countdown') return this.#turnEarly(heading, snake);
    this.#surface.glance(snake, heading);
    if (isStart && this.#session.scene.paused) this.#session.send({ type: 'resume' });
    this.#session.send({ type: 'play', action: snake === 0 ? { steer: heading } : { steerSecond: heading } });
    if (!isStart) return;
    // The buttons are updated with the engine's answer, since laying them out now would delay the first frame.
    this.#phase = 'running';
    this.#surface.drawNow();
  }

  /**
   * Takes a turn during the countdown, where it replaces any earlier one.
   * @param {Heading} heading
   * @param {number} snake
   */
  #turnEarly(heading, snake) {
    const { view } = this.#session.scene;
    if (isReversal([view, ...view.rivals][snake], view.ticks, heading)) return;
    this.#earlyTurns[snake] = heading;
    this.#surface.glance(snake, heading);
  }

  /** The pilot starts at once. A player who switches it off gets a countdown to find the snake. */
  #handOver() {
    if (this.#pilotControls.isFlying) {
      if (this.#session.scene.paused || this.#phase === 'paused') this.#session.send({ type: 'resume' });
      return this.#enter('running');
    }
    if (this.#phase !== 'running') return;
    this.#session.send({ type: 'pause' }).then(() => this.#phase === 'paused' && this.#togglePause());
  }

  /** A peaceful snake may never crash, so its player says when the run is over. */
  #endRun() {
    this.#enter('paused');
    // The engine takes no move while it is paused.
    this.#session.send({ type: 'resume' });
    this.#session.send({ type: 'play', action: 'finish' });
  }

  /** Handles a gamepad's A or Start button. */
  #confirm() {
    if (this.#phase === 'over') this.#session.send({ type: 'new' });
    else this.#togglePause();
  }

  #togglePause() {
    if (this.#isMoving()) {
      this.#enter('paused');
      this.#session.send({ type: 'pause' });
    } else if (this.#phase === 'paused') this.#startCountdown();
  }

  #startCountdown() {
    this.#enter('countdown');
    this.#countDown(3);
  }

  /** @param {number} count */
  #countDown(count) {
    if (count === 0) return void this.#session.send({ type: 'resume' });
    fill(this.#curtain, el('p', { class: 'count', role: 'timer' }, String(count)));
    this.#countTimer = setTimeout(() => this.#countDown(count - 1), COUNT_MS);
  }

  #endCountdown() {
    const turns = this.#earlyTurns;
    this.#enter('running');
    this.#pace.wait(performance.now(), this.#beat().ms);
    for (const [side, heading] of turns.entries()) if (heading) this.#steer(heading, side);
  }

  #beat() {
    return this.#pilotControls.beat(this.#session.scene.view.tickMs);
  }

  /** @param {number} now */
  async #tickIfDue(now) {
    const pace = this.#pace;
    const { times, ms } = this.#beat();
    const start = this.#awaitingTick ? null : pace.take(now, ms);
    if (start === null) return;
    this.#awaitingTick = true;
    const ticked = await this.#session.send({
      type: 'play',
      action: this.#pilotControls.isFlying ? 'fly' : 'tick',
      times,
    });
    this.#awaitingTick = false;
    if (ticked) pace.confirm(start, this.#beat().ms);
    // The host paused the game without the page asking, as a phone does on suspend.
    else if (this.#phase === 'running') this.#togglePause();
  }

  /**
   * Ticks are asked for from the frame loop, so a hidden page cannot advance the game.
   * @param {number} now
   */
  #readClock(now) {
    const isRunning = this.#phase === 'running';
    if (isRunning) this.#tickIfDue(now);
    return { share: this.#pace.share(now, this.#beat().ms), isRunning };
  }
}
