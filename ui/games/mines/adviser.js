/** @import { Cell, Deduction, MinesAnswer } from '../../engine/types.js' */
/** @import { Debrief } from '../game.js' */
/** @import { MinesSession } from './board.js' */
/** @import { Marks } from './marks.js' */
import { button, toggle } from '../../kit/button.js';
import { exactTime } from './card.js';
import { explain, prompt, spoken } from './explain.js';
import { percent } from './marks.js';
import { t } from './strings.js';

/**
 * @typedef {Extract<MinesAnswer, { kind: 'loss' }>} Loss
 * @typedef {Extract<MinesAnswer, { kind: 'odds' }>} Odds
 *
 * @typedef {object} Display
 * @property {(cells: string[] | null) => void} showInstead a board other than the game's, or none
 * @property {(marks: Marks) => void} mark
 * @property {(odds: Odds | null) => void} showOdds
 */

const AUTO_STEP_MS = 140;

/** @param {Loss} loss */
function blame({ missed, mineChance, leastChance }) {
  const values = { risk: percent(mineChance), least: percent(leastChance) };
  if (missed) return t('mistake');
  return t(values.risk > values.least + 10 ? 'poorGuess' : 'badLuck', values);
}

/** Puts the solver's answers on the board and into words: hints, odds, the review, and its own play. */
export class Adviser {
  hintButton = button({ action: 'hint', label: t('hint'), icon: 'bulb', look: 'tool', shortcut: 'H' }, () =>
    this.#nextStep ? this.#nextStep() : this.#hint(),
  );
  odds = toggle({ action: 'odds', label: t('odds'), icon: 'percent', look: 'tool', shortcut: 'O' }, () => {
    this.#clear();
    this.#session.say(null);
    this.#updateOdds();
  });
  auto = toggle({ action: 'auto', label: t('auto'), icon: 'robot', look: 'pill', shortcut: 'A' }, () =>
    this.#autoStep(),
  );
  /** What another press of Hint does. @type {(() => void) | null} */
  #nextStep = null;
  /** The hint that is being carried out. @type {Deduction | null} */
  #explained = null;
  #timer = 0;
  #session;
  #display;

  /**
   * @param {MinesSession} session
   * @param {Display} display
   */
  constructor(session, display) {
    this.#session = session;
    this.#display = display;
    session.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /**
   * @param {'move' | 'undo' | 'board'} change a new board switches all help off, lest it be assisted
   */
  refresh(change) {
    const isOver = this.#session.scene.ending !== null;
    const explained = this.#explained;
    this.#clear();
    for (const control of [this.hintButton, this.odds.element, this.auto.element]) control.disabled = isOver;
    if (isOver || change === 'board') this.odds.set(false);
    if (isOver || change !== 'move') this.auto.set(false);
    this.#updateOdds();
    if (explained && !isOver && change === 'move' && this.#leftToDo(explained).length > 0)
      this.#explain(explained);
  }

  /** @returns {Promise<Debrief | null>} */
  async debrief() {
    const answer = await this.#session.ask('review');
    if (answer?.kind === 'loss') {
      return {
        detail: blame(answer),
        action: button({ action: 'review', label: t('review') }, () => this.#review(answer)),
      };
    }
    if (answer?.kind !== 'win') return null;
    const { bbbv, bbbvPerSecond, efficiency } = answer;
    const time = exactTime(this.#session.scene.elapsedMs);
    return {
      detail: t('figures', {
        time,
        bbbv,
        rate: bbbvPerSecond.toFixed(2),
        efficiency: Math.round(efficiency * 100),
      }),
    };
  }

  #clear() {
    this.#nextStep = null;
    this.#explained = null;
    this.#display.mark({});
    this.#display.showInstead(null);
  }

  /**
   * @param {string} kind
   * @param {{ text: string, marks: Marks }} words
   * @param {string} label
   * @param {() => void} step
   */
  #say(kind, { text, marks }, label, step) {
    this.#nextStep = step;
    const actions = [button({ action: 'go-on', label, look: 'primary' }, step)];
    this.#session.say({ kind, text, unseen: spoken(marks), actions, onDismiss: () => this.#clear() });
    this.#display.mark(marks);
  }

  async #hint() {
    const { ask, send } = this.#session;
    this.auto.set(false);
    const answer = await ask('hint');
    const { cells } = this.#session.scene.view;
    if (answer?.kind === 'hint') {
      this.#say('look', prompt(answer.deduction), t('why'), () => this.#explain(answer.deduction));
    } else if (answer?.kind === 'wrongFlag') {
      const { text, marks } = explain(answer.deduction, cells);
      const words = { text: `${t('wrongFlagHint')} ${text}`, marks: { ...marks, wrong: [answer.cell] } };
      this.#say('wrong-flag', words, t('lift'), () => send({ type: 'play', action: { flag: answer.cell } }));
    } else if (answer?.kind === 'guess') {
      const key = answer.mineChance === 0 ? 'firstDig' : answer.exact ? 'guess' : 'roughGuess';
      const words = { text: t(key, { risk: percent(answer.mineChance) }), marks: { guess: [answer.cell] } };
      this.#say('guess', words, t('dig'), () => this.#open(answer.cell));
    }
  }

  /** @param {Deduction} deduction */
  #explain(deduction) {
    const words = explain(deduction, this.#session.scene.view.cells);
    const left = this.#leftToDo(deduction).map(String);
    /** @param {Cell[]} cells */
    const undone = (cells) => cells.filter((cell) => left.includes(String(cell)));
    const [safe, mines] = [undone(deduction.safe), undone(deduction.mines)];
    this.#explained = deduction;
    this.#say(
      'why',
      { ...words, marks: { ...words.marks, safe, mines } },
      t(safe.length > 0 ? 'dig' : 'flag'),
      async () => {
        this.#clear();
        for (const cell of mines) await this.#session.send({ type: 'play', action: { flag: cell } });
        for (const cell of safe) await this.#open(cell);
      },
    );
  }

  /** @param {Deduction} deduction */
  #leftToDo({ safe, mines }) {
    return [...safe, ...mines].filter((cell) => this.#symbol(cell) === '.');
  }

  /** @param {Cell} cell */
  #symbol([row, col]) {
    return this.#session.scene.view.cells[row][col];
  }

  /**
   * Digs a cell unless a flood has opened it meanwhile, where a dig would be a chord.
   * @param {Cell} cell
   */
  async #open(cell) {
    if (this.#symbol(cell) === 'F') await this.#session.send({ type: 'play', action: { flag: cell } });
    if (this.#symbol(cell) === '.') await this.#session.send({ type: 'play', action: { dig: cell } });
  }

  async #updateOdds() {
    if (!this.odds.isOn()) return this.#display.showOdds(null);
    const answer = await this.#session.ask('odds');
    if (answer?.kind !== 'odds' || !this.odds.isOn()) return;
    this.#display.showOdds(answer);
    if (!this.#nextStep)
      this.#session.say({ kind: 'odds', text: t(answer.exact ? 'exactOdds' : 'roughOdds') });
  }

  async #autoStep() {
    clearTimeout(this.#timer);
    const { send, scene } = this.#session;
    const moved = this.auto.isOn() && !scene.paused && (await send({ type: 'play', action: 'auto' }));
    if (moved) this.#timer = setTimeout(() => this.#autoStep(), AUTO_STEP_MS);
    else this.auto.set(false);
  }

  /** @param {Loss} loss */
  #review(loss) {
    const { missed, cells, hit, backTo } = loss;
    const words = missed ? explain(missed, cells) : { text: blame(loss), marks: {} };
    this.#display.showInstead(cells);
    const text = missed ? `${t('insteadOf')} ${words.text}` : words.text;
    this.#say('review', { text, marks: { ...words.marks, wrong: [hit] } }, t('retry'), () =>
      this.#session.send({ type: 'rewind', moves: backTo }),
    );
  }
}
