/** @import { Cell, Drill, Judged, LearnCommand, PuzzleScene } from '../../engine/types.js' */
/** @import { Learning } from '../../app/game.js' */

import { dayOf } from '../../app/dates.js';
import { report } from '../../app/errors.js';
import { progressChanged } from '../../app/progress-events.js';
import { asAppError, askLearn } from '../../engine/client.js';
import { gameById } from '../../games/index.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el, fill, setText } from '../../kit/dom.js';
import { keyName } from '../../kit/keys.js';
import { sentences, translator } from '../../kit/language.js';
import { openSheet } from '../../kit/sheet.js';
import { playSounds } from '../../kit/sound.js';
import { toast } from '../../kit/toast.js';
import { keepScreenOn } from '../../kit/wake-lock.js';
import { countdown } from './countdown.js';
import { consequence, drillName, outcome, score } from './drills.js';

const t = translator('learn');

/**
 * How long a rush shows a puzzle that is over: a miss long enough to see the answer. With the wait of a new
 * board, even the shorter pause outlasts a slow double tap.
 */
const RUSH_PAUSE_MS = { right: 350, wrong: 1400 };

const today = () => dayOf(new Date());
/** @param {PuzzleScene} scene */
const isOver = ({ stage }) => stage === 'found' || stage === 'shown';

/** The panel on which every lesson and puzzle is played. */
class PuzzlePanel {
  #sheet = openSheet('replay puzzle');
  #lead = el('div', { class: 'lesson-text' });
  #score = el('b');
  #stat = el('span');
  #words = el('div', { class: 'puzzle-words', role: 'status', tabindex: 0 });
  #hint = button({ action: 'hint', label: t('hint'), icon: 'bulb', look: 'tool' }, () =>
    this.#ask({ type: 'hint', puzzle: this.#scene.puzzle }),
  );
  // A button of its own, so that a double tap on Hint does not press it.
  #answer = button({ action: 'show-answer', label: t('answer'), icon: 'eye', look: 'tool' }, () =>
    this.#ask({ type: 'hint', puzzle: this.#scene.puzzle }),
  );
  #why = button({ action: 'why', label: t('why') }, () => this.#explainMore());
  #next = button(
    { action: 'next', label: t('next'), look: 'primary' },
    oneAtATime(() => this.#goOn()),
  );
  #clock = countdown(
    () => this.#ask({ type: 'next', puzzle: this.#scene.puzzle, today: today() }),
    this.#sheet.signal,
  );
  /** The step of the explanation that shows. @type {number | null} */
  #step = null;
  #steps = 1;
  #timer = 0;
  /** Counts the puzzles shown. */
  #puzzles = 0;
  #inCourse;
  #learning;
  #scene;
  #board;

  /**
   * @param {Learning} learning
   * @param {PuzzleScene} scene
   * @param {{ inCourse?: boolean, mistake?: Judged }} route
   */
  constructor(learning, scene, { inCourse = false, mistake }) {
    this.#inCourse = inCourse;
    const { element, signal } = this.#sheet;
    this.#learning = learning;
    this.#scene = scene;
    /** @type {(type: 'pick' | 'flag', cell: Cell) => void} */
    const play = (type, cell) =>
      void (isOver(this.#scene) || this.#ask({ type, puzzle: this.#scene.puzzle, cell }));
    this.#board = learning.mount({ signal, play, mistake, reword: () => this.#show() });
    keepScreenOn(signal);
    element.dataset.accent = scene.game;
    element.addEventListener('keydown', (event) => this.#key(event) && event.preventDefault());
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      progressChanged();
    });
    this.#sheet.show(
      '',
      this.#lead,
      el('p', { class: 'puzzle-score' }, this.#score, this.#clock.element, this.#stat),
      this.#board.element,
      this.#words,
      el(
        'div',
        { class: 'actions' },
        this.#board.viewTool,
        this.#hint,
        this.#answer,
        this.#board.tool,
        this.#why,
        this.#next,
      ),
    );
    this.#take(scene);
  }

  /** @param {Exclude<LearnCommand, { type: 'overview' | 'review' }>} command */
  async #ask(command) {
    const scene = await askLearn(command).catch((thrown) => {
      // An engine that has restarted no longer has the puzzle.
      if (asAppError(thrown).kind !== 'noRound') return report(thrown);
      toast(t('begunAgain'));
      return void this.#begin(this.#scene.drill);
    });
    if (!scene || this.#sheet.signal.aborted) return;
    const isMiss = scene.wrong.length > this.#scene.wrong.length;
    if (command.type === 'pick' || command.type === 'flag')
      playSounds([isMiss ? 'lose' : scene.stage === 'found' ? 'win' : 'flag']);
    if (command.type === 'next' || command.type === 'begin')
      this.#board.element.dataset.showing = String(++this.#puzzles);
    this.#take(scene);
  }

  /** @param {PuzzleScene} scene */
  #take(scene) {
    const { drill, solved, isLast, leftMs } = scene;
    const isRush = drill.kind === 'rush';
    this.#scene = scene;
    this.#step = null;
    this.#sheet.rename(drillName(drill, this.#learning));
    fill(this.#lead, ...(drill.kind === 'lesson' ? this.#idea(drill.id) : []));
    this.#clock.run(isRush && !isLast ? leftMs : null);
    clearTimeout(this.#timer);
    if (isRush && isOver(scene) && !isLast)
      this.#timer = setTimeout(() => this.#goOn(), RUSH_PAUSE_MS[solved ? 'right' : 'wrong']);
    this.#show();
  }

  /**
   * A lesson's one line, and the way to all its words.
   * @param {string} id
   */
  #idea(id) {
    const more = button({ action: 'lesson-more', label: t('more'), icon: 'learn', look: 'round' }, () =>
      openSheet().show(this.#learning.name(id), el('p', { class: 'prose' }, this.#learning.lesson(id))),
    );
    return [el('p', {}, this.#learning.idea(id)), more];
  }

  #show() {
    const [scene, step, focused] = [this.#scene, this.#step, document.activeElement];
    const { drill, theme, isLast, isExample } = scene;
    const { text, unseen, steps, stat = '' } = this.#board.show(scene, step);
    const [over, isRush] = [isOver(scene), drill.kind === 'rush'];
    this.#steps = steps;
    Object.assign(this.#sheet.element.dataset, {
      stage: isExample ? 'example' : scene.stage,
      solved: scene.solved,
    });
    setText(this.#score, score(scene));
    setText(this.#stat, stat);
    fill(
      this.#words,
      el(
        'p',
        {},
        over && !isExample && el('strong', {}, `${outcome(scene)} `),
        theme && drill.kind !== 'lesson' && this.#topic(theme),
      ),
      el(
        'p',
        {},
        sentences(text, step === null && over && !isExample && consequence(scene)),
        unseen && el('span', { class: 'unseen' }, sentences(' ', unseen)),
      ),
    );
    this.#hint.hidden = scene.stage !== 'unaided' || isRush;
    this.#answer.hidden = scene.stage !== 'aided';
    this.#board.tool?.toggleAttribute('hidden', over || scene.goal === 'allChords');
    this.#why.hidden = !over || (isRush && !isLast) || steps <= Number(step !== null);
    this.#next.hidden = !over || (isRush && !isLast);
    setText(this.#why.children[0], step === null ? t('why') : t('step', { step: step + 1, steps }));
    const last = drill.kind === 'lesson' ? 'goOn' : isRush ? 'again' : 'done';
    setText(this.#next.children[0], t(isExample ? 'yourTurn' : isLast ? last : 'next'));
    // The keys must stay with the panel when the button in focus goes.
    if (focused instanceof HTMLElement && focused.closest('[hidden]')) this.#words.focus();
  }

  /** @param {string} theme */
  #topic(theme) {
    const label = this.#learning.name(theme);
    if (!isOver(this.#scene) || this.#scene.drill.kind === 'rush') return el('span', {}, label);
    const drill = /** @type {Drill} */ ({ kind: 'lesson', id: theme });
    return button({ action: 'lesson', label, look: 'link' }, () => this.#begin(drill));
  }

  #explainMore() {
    this.#step = this.#step === null ? 0 : (this.#step + 1) % this.#steps;
    this.#show();
  }

  /** @param {Drill} drill */
  #begin(drill) {
    return this.#ask({ type: 'begin', game: this.#scene.game, drill, today: today() });
  }

  async #goOn() {
    const { drill, isLast, nextLesson } = this.#scene;
    if (!isLast) return this.#ask({ type: 'next', puzzle: this.#scene.puzzle, today: today() });
    if (drill.kind === 'rush') return this.#begin(drill);
    // The overview offers a real game after one of the lessons.
    const leadsToAGame = drill.kind === 'lesson' && drill.id === this.#learning.tryOut?.after;
    if (this.#inCourse && nextLesson && !leadsToAGame) return this.#begin({ kind: 'lesson', id: nextLesson });
    this.#sheet.close();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const onButton = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    const key = event.repeat ? '' : keyName(event);
    const shortcut = { h: this.#hint.hidden ? this.#answer : this.#hint, w: this.#why, n: this.#next }[key];
    if (shortcut && !shortcut.hidden) shortcut.click();
    return Boolean(shortcut) || (!onButton && this.#board.key(event));
  }
}

/** @param {import('../../app/route.js').RouteTo<'puzzle'>} route */
export async function show(route) {
  const { game, drill } = route;
  const scene = await askLearn({ type: 'begin', game, drill, today: today() });
  const { learning } = gameById(scene.game);
  if (learning) new PuzzlePanel(learning, scene, route);
}
