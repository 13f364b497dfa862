/** @import { AnyCommand, AnyGame, AnyScene, AnySession, Cause, Debrief } from '../../app/game.js' */

import { explain, report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { statsRow } from '../../app/stats.js';
import { scenery } from '../../art/scenery.js';
import { prefersReducedMotion } from '../../board/motion.js';
import { asAppError, askTable } from '../../engine/client.js';
import { onScene } from '../../engine/host.js';
import { boardName } from '../../games/names.js';
import { button, pressShortcut } from '../../kit/button.js';
import { showDealing } from '../../kit/dealing.js';
import { el, fill, focusScreen, setText, topSheet } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { keyName } from '../../kit/keys.js';
import { translator } from '../../kit/language.js';
import { beginScreen, showScreen } from '../../kit/screen.js';
import { sheetEvents } from '../../kit/sheet.js';
import { wakeSound } from '../../kit/sound.js';
import { keepScreenOn } from '../../kit/wake-lock.js';
import { showWorking } from '../../kit/working.js';
import { coachCard } from './coach.js';
import { dock } from './dock.js';
import { giveFeedback } from './feedback.js';
import { keyList } from './keys.js';
import { openMenu } from './menu.js';
import { messageLine } from './message.js';
import { raceLanes } from './race.js';
import { resultPanel } from './result.js';
import { stakeLine } from './stake.js';

const t = translator('common');

/** @type {Cause[]} */
const NEW_BOARD = ['open', 'openWith', 'new', 'restart', 'goBack'];
/** Unless a press on a card has done it, sound is started after the board is drawn and before a first move. */
const SOUND_WAKE_MS = 60;
/** How long an ending shows if its result is skipped, so that a tap already on its way plays no new board. */
const GLIMPSE_MS = 250;
/** A board's name of more characters than this is set small, so that it fits in two lines. */
const LONG_NAME = 12;

/** The screen that every game is played on. */
class PlayScreen {
  #announcement = el('p', { class: 'unseen', role: 'status' });
  #presetName = el('span');
  #outcome = el('div', { class: 'outcome', role: 'status' });
  #coach = coachCard();
  #keyLegend = el('div', { class: 'key-legend', 'aria-hidden': 'true' });
  /** The game's own keys in the legend, as JSON. */
  #legendKeys = '';
  #backdrop = el('div', { class: 'backdrop' });
  /** The seed of the board whose par is being worked out. @type {number | null} */
  #parSeed = null;
  /** Settles once the scenes of all requests so far have been shown. @type {Promise<unknown>} */
  #answered = Promise.resolve();
  #resultTimer = 0;
  /** Counts changes of position, so that an answer about an earlier one can be dropped. */
  #revision = 0;
  /** Boards asked for and not yet shown. A move or hint now would apply to a board not yet seen. */
  #deals = 0;
  #game;
  #session;
  #board;
  #stats;
  #race;
  #stake;
  #dock;
  #message;
  #underWay;

  /**
   * @param {AnyGame} game
   * @param {AnyScene} scene
   * @param {AbortSignal} signal
   * @param {() => void} leave
   */
  constructor(game, scene, signal, leave) {
    /** @type {AnySession} */
    const session = {
      scene,
      signal,
      send: async (command) =>
        !(this.#deals > 0 && command.type === 'play') &&
        this.#request(command).then(
          () => true,
          (thrown) => this.#refused(thrown),
        ),
      ask: (question) => this.#ask(question),
      bookmark: (bookmark) =>
        void (this.#deals === 0 && askTable(game.id, { type: 'bookmark', bookmark }).catch(report)),
      say: this.#coach.say,
      reword: () => this.#showGuidance(),
    };
    this.#game = game;
    this.#session = session;
    this.#board = game.mount(session);
    this.#stats = statsRow(game, signal);
    this.#race = raceLanes(signal);
    this.#stake = stakeLine(game, session);
    this.#dock = dock(game, session, this.#board.tools ?? []);
    this.#message = messageLine(game, session, this.#board);
    const { banner, controls, element, autoTool, viewTool } = this.#board;
    this.#underWay = el(
      'div',
      { class: 'under-way' },
      viewTool,
      el('div', { class: 'guidance' }, this.#message.element, controls, this.#stake.element),
      el('div', { class: 'side-tools' }, this.#dock.redo, autoTool),
    );
    showScreen(
      'play',
      game.id,
      this.#header(leave),
      this.#stats.element,
      this.#backdrop,
      banner,
      this.#race.element,
      element,
      el('div', { class: 'panel' }, this.#coach.element, this.#underWay, this.#outcome, this.#announcement),
      el('div', { class: 'tools' }, this.#dock.element),
      this.#keyLegend,
    );
    this.#show(null, 'open');
    onScene((update) => update.game === game.id && this.#takeUpdate(update.scene), signal);
    keepScreenOn(signal);
    setTimeout(wakeSound, SOUND_WAKE_MS);
    // Some systems start audio only inside a gesture.
    addEventListener('pointerup', wakeSound, { signal });

    addEventListener('keydown', (event) => this.#key(event, leave), { signal });
    const followAttention = () => this.#followAttention();
    document.addEventListener('visibilitychange', followAttention, { signal });
    sheetEvents.addEventListener('change', followAttention, { signal });
    // A panel may have closed while this screen was being built again in another language.
    if (scene.paused && !game.realTime) followAttention();
    signal.addEventListener('abort', () => {
      clearTimeout(this.#resultTimer);
      askTable(game.id, { type: 'pause' }).catch(report);
    });
  }

  /** @param {() => void} leave */
  #header(leave) {
    const setup = button({ action: 'setup', label: '', look: 'chip' }, () =>
      open({ screen: 'setup', game: this.#game.id }),
    );
    fill(setup, this.#presetName, icon('down'));
    const home = button(
      { action: 'home', label: t('home'), icon: 'back', look: 'round', shortcut: 'Esc' },
      leave,
    );
    return el(
      'header',
      {},
      home,
      el('h1', { class: 'unseen' }, this.#game.name()),
      setup,
      ...this.#dock.headerTools,
      button({ action: 'menu', label: t('menu'), icon: 'menu', look: 'round', shortcut: 'M' }, () =>
        openMenu(this.#game, this.#session, this.#board.mode, this.#toolsForMenu()),
      ),
    );
  }

  /** The result takes the dock's place, so the tools that still work then are in the menu. */
  #toolsForMenu() {
    const tools = this.#session.scene.ending ? this.#dock.element.children : [this.#board.autoTool];
    return [...tools].flatMap((tool) =>
      tool?.matches('button:enabled:not([hidden])') ? [/** @type {HTMLElement} */ (tool)] : [],
    );
  }

  /** @param {unknown} thrown */
  #refused(thrown) {
    const { scene, send } = this.#session;
    const error = asAppError(thrown);
    const actions = (this.#game.remedies?.(error, scene.options) ?? []).map(({ label, options, seed }) =>
      button({ action: 'remedy', label }, () => send({ type: 'new', options, seed })),
    );
    if (actions.length === 0) return report(error);
    this.#coach.say({ kind: 'refused', text: explain(error), actions });
    return false;
  }

  /** @param {unknown} question */
  async #ask(question) {
    if (this.#deals > 0) return null;
    const revision = this.#revision;
    const asked = askTable(this.#game.id, { type: 'ask', question }, this.#session.signal);
    const answer = await showWorking(asked).catch(report);
    // A question stops the search for par, so that is started again.
    this.#findPar();
    return (revision === this.#revision && !this.#session.signal.aborted && answer) || null;
  }

  /** @param {Promise<unknown>} reply */
  #awaitDeal(reply) {
    this.#deals++;
    return showDealing(this.#board.element, reply).finally(() => this.#deals--);
  }

  /** @param {AnyCommand} command */
  #request(command) {
    const reply = askTable(this.#game.id, command);
    const mayDeal = command.type === 'new' || command.type === 'openWith';
    const shown = (mayDeal ? this.#awaitDeal(reply) : reply).then((scene) =>
      this.#take(/** @type {AnyScene} */ (scene), command.type),
    );
    this.#answered = shown.catch(() => {});
    return shown;
  }

  /**
   * A scene that was not asked for can overtake a reply, so it waits for those under way.
   * @param {AnyScene} scene
   */
  async #takeUpdate(scene) {
    await this.#answered;
    if (scene.serial > this.#session.scene.serial) this.#take(scene, 'update');
  }

  /**
   * @param {AnyScene} scene
   * @param {Cause} cause
   */
  #take(scene, cause) {
    if (this.#session.signal.aborted) return;
    // An engine that has restarted may have come back with the board before this one.
    const isNewBoard = NEW_BOARD.includes(cause) || scene.seed !== this.#session.scene.seed;
    const before = isNewBoard ? null : this.#session.scene;
    this.#session.scene = scene;
    this.#show(before, cause);
    if (before && cause === 'play') giveFeedback(this.#game, before, scene);
  }

  /**
   * @param {AnyScene | null} before
   * @param {Cause} cause
   */
  #show(before, cause) {
    const { scene } = this.#session;
    if (before?.moves !== scene.moves) {
      this.#revision++;
      this.#coach.say(null);
    }
    this.#board.show(before, cause);
    this.#board.element.classList.toggle(
      'covered',
      Boolean(this.#game.isTimed?.(scene.options) && scene.paused && !scene.ending),
    );
    if (!before) fill(this.#backdrop, scenery(this.#game.place(scene)));
    this.#findPar();
    this.#stats.show(scene);
    this.#race.show(scene);
    this.#dock.show();
    const name = scene.name ?? boardName(this.#game, scene);
    setText(this.#presetName, name);
    this.#presetName.classList.toggle('long', name.length > LONG_NAME);
    this.#stake.show();
    this.#showGuidance();
    setText(this.#announcement, this.#game.announce?.(scene) ?? '');
    // Par can be found after the game has ended, and the result is judged by it.
    if (before && before.par !== scene.par && scene.ending && this.#outcome.firstChild)
      return this.#showResult(this.#board.debrief?.(), false);
    if (before && Boolean(before.ending) === Boolean(scene.ending)) return;
    clearTimeout(this.#resultTimer);
    if (scene.ending && cause === 'play' && this.#board.skipsResult?.()) {
      this.#resultTimer = setTimeout(() => this.#session.send({ type: 'new' }), GLIMPSE_MS);
      return;
    }
    const debrief = scene.ending ? this.#board.debrief?.() : undefined;
    if (scene.ending && before && !prefersReducedMotion()) {
      this.#resultTimer = setTimeout(() => this.#showResult(debrief, true), this.#board.endingMs);
    } else this.#showResult(debrief, cause === 'play');
  }

  #showGuidance() {
    const [{ scene }, { mode }] = [this.#session, this.#board];
    this.#message.show();
    const keys = JSON.stringify(this.#game.guide.keys(scene, mode));
    if (keys !== this.#legendKeys) fill(this.#keyLegend, keyList(this.#game, scene, mode));
    this.#legendKeys = keys;
  }

  /** Starts the search for the board's par, unless it is running. The engine sends a scene when it ends. */
  async #findPar() {
    const { scene, signal } = this.#session;
    if (!scene.needsPar || this.#parSeed === scene.seed || signal.aborted) return;
    this.#parSeed = scene.seed;
    await askTable(this.#game.id, { type: 'findPar' }, signal).catch(() => {});
    if (this.#parSeed === scene.seed) this.#parSeed = null;
  }

  /**
   * Shows the result in place of the dock.
   * @param {Promise<Debrief | null> | undefined} debrief
   * @param {boolean} isFresh
   */
  #showResult(debrief, isFresh) {
    const { scene, send } = this.#session;
    const { ending } = scene;
    const main = this.#outcome.closest('main');
    // The keys must stay with the screen when the button in focus goes.
    if (document.activeElement?.closest(ending ? '.tools' : '.outcome')) focusScreen();
    this.#underWay.hidden = ending !== null;
    main?.classList.toggle('ended', ending !== null);
    fill(this.#outcome, ending && resultPanel(this.#game, { ...scene, ending }, { debrief, isFresh, send }));
  }

  /** The clock stops whenever the board is out of sight. */
  #followAttention() {
    if (document.hidden || topSheet()) this.#session.send({ type: 'pause' });
    else if (!this.#game.realTime) this.#session.send({ type: 'resume' });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {() => void} leave
   */
  #key(event, leave) {
    if (topSheet() || event.altKey) return;
    if (event.key === 'Escape') return void (this.#coach.dismiss() || leave());
    // These keys belong to the control in focus.
    const owner = event.key.startsWith('Arrow')
      ? 'input'
      : ['Enter', ' '].includes(event.key) && 'button, input';
    if (owner && document.activeElement?.matches(owner)) return;
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (isPlain && keyName(event) === 'l') return void open({ screen: 'journey', game: this.#game.id });
    if (this.#dock.key(event) || (isPlain && (this.#board.key(event) || pressShortcut(event))))
      event.preventDefault();
  }
}

/**
 * @param {AnyGame} game
 * @param {AnyCommand} command fetches the first scene
 * @param {() => void} leave
 */
export async function showPlay(game, command, leave) {
  const signal = beginScreen();
  try {
    const reply = showDealing(document.querySelector('.cards'), askTable(game.id, command));
    const scene = /** @type {AnyScene} */ (await reply);
    if (signal.aborted) await askTable(game.id, { type: 'pause' });
    else new PlayScreen(game, scene, signal, leave);
  } catch (thrown) {
    report(thrown);
    leave();
  }
}
