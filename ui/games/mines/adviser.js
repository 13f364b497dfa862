/** @import { Cell, Deduction, MinesAnswer } from '../../engine/types.js' */
/** @import { Debrief } from '../../app/game.js' */
/** @import { MinesSession } from './play.js' */
/** @import { Loss, Words } from './explain.js' */
/** @import { Surface } from './surface.js' */
import { button, toggle } from '../../kit/button.js';
import { formatDecimal, sentences, translator } from '../../kit/language.js';
import { controls } from './controls.js';
import { blame, explain, flagged, prompt, review, spoken } from './explain.js';
import { Field } from './field.js';
import { learning } from './learning.js';

const t = translator('mines');

const AUTO_STEP_MS = 140;

/** @param {() => unknown} onPress */
export const oddsToggle = (onPress) =>
  toggle(
    { action: 'odds', label: t('odds'), icon: 'percent', look: 'tool', shortcut: 'O', helps: true },
    onPress,
  );

/** Puts the solver's answers on the board and into words: hints, odds, the review, and its own play. */
export class Adviser {
  hintButton = button(
    { action: 'hint', label: t('hint'), icon: 'bulb', look: 'tool', shortcut: 'H', helps: true },
    () => (this.#nextStep ? this.#nextStep() : this.#hint()),
  );
  odds = oddsToggle(() => {
    this.#clear();
    this.#session.say(null);
    this.#updateOdds();
  });
  auto = toggle(
    { action: 'auto', label: t('auto'), icon: 'robot', look: 'round', shortcut: 'A', helps: true },
    () => this.#autoStep(),
  );
  /** What another press of Hint does. @type {(() => void) | null} */
  #nextStep = null;
  /** The cells of the hint that is being carried out. @type {Cell[]} */
  #toDo = [];
  #timer = 0;
  #session;
  #surface;

  /**
   * @param {MinesSession} session
   * @param {Surface} surface
   */
  constructor(session, surface) {
    this.#session = session;
    this.#surface = surface;
    session.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /**
   * @param {'move' | 'undo' | 'board'} change a new board switches all help off, so that it does not start assisted
   */
  refresh(change) {
    const { ending } = this.#session.scene;
    const toDo = ending || change !== 'move' ? [] : this.#toDo.filter((cell) => this.#symbol(cell) === '.');
    this.#clear();
    for (const control of [this.hintButton, this.auto.element]) control.disabled = ending !== null;
    this.odds.element.disabled = ending?.outcome === 'won';
    if (ending || change === 'board') this.odds.set(false);
    if (ending || change !== 'move') this.auto.set(false);
    this.#updateOdds();
    if (toDo.length > 0) this.#carryOn(toDo);
  }

  /** @returns {Promise<Debrief | null>} */
  async debrief() {
    const answer = await this.#session.ask('review');
    if (answer?.kind === 'loss') {
      return {
        detail: blame(answer),
        action: button({ action: 'review', label: t('review'), icon: 'review', look: 'tool' }, () =>
          this.#review(answer),
        ),
      };
    }
    if (answer?.kind !== 'win' || !controls().showsFigures || this.#session.scene.view.field) return null;
    const { bbbv, rate, efficiency } = answer.figures;
    return {
      detail: t('figures', {
        bbbv,
        rate: formatDecimal(rate, 2),
        efficiency: Math.round(efficiency * 100),
      }),
    };
  }

  #field() {
    return new Field(this.#session.scene.view);
  }

  #clear() {
    this.#nextStep = null;
    this.#toDo = [];
    this.#surface.pointOut({});
    const { ending, view } = this.#session.scene;
    if (ending) this.#surface.lookBack(view.cells, false);
  }

  /**
   * @param {string} kind
   * @param {Words} words
   * @param {string} label
   * @param {() => void} step
   * @param {HTMLElement[]} others
   */
  #say(kind, { text, marks, pattern }, label, step, ...others) {
    this.#nextStep = step;
    const actions = [button({ action: 'go-on', label, look: 'primary' }, step), ...others];
    this.#session.say({
      kind,
      // The lessons are about classic fields.
      topic: this.#session.scene.view.field
        ? undefined
        : pattern && {
            label: learning.name(pattern),
            route: { screen: 'puzzle', game: 'mines', drill: { kind: 'lesson', id: pattern } },
          },
      text,
      unseen: spoken(marks),
      actions,
      onDismiss: () => this.#clear(),
    });
    this.#surface.pointOut(marks);
  }

  async #hint() {
    this.auto.set(false);
    const answer = await this.#session.ask('hint');
    if (answer?.kind === 'hint') {
      this.#say('look', prompt(answer.deduction, this.#field()), t('why'), () =>
        this.#explain(answer.deduction),
      );
    } else if (answer?.kind === 'wrongFlag') {
      this.#explain(answer.deduction);
    } else if (answer?.kind === 'guess') {
      const key = answer.mineChance === 0 ? 'firstDig' : answer.exact ? 'guess' : 'roughGuess';
      const words = { text: t(key, { risk: answer.mineChance }), marks: { guess: [answer.cell] } };
      this.#say('guess', words, t('dig'), () => this.#open(answer.cell));
    }
  }

  /**
   * An explanation is valid for one position only, so after a move the rest of a hint is asked for afresh.
   * @param {Cell[]} toDo
   */
  async #carryOn(toDo) {
    this.#toDo = toDo;
    const answer = await this.#session.ask({ hintAbout: toDo[0] });
    if (this.#toDo === toDo && answer && 'deduction' in answer) this.#explain(answer.deduction);
  }

  /** @param {Deduction} deduction */
  #explain(deduction) {
    const { safe, mines } = deduction;
    const { cells } = this.#session.scene.view;
    const wrong = flagged(safe, cells);
    const isWrong = wrong.length > 0;
    const label = t(isWrong ? 'lift' : safe.length > 0 ? 'dig' : 'flag');
    this.#toDo = [...safe, ...mines];
    this.#say(isWrong ? 'wrong-flag' : 'why', explain(deduction, cells, this.#field()), label, async () => {
      this.#clear();
      for (const flag of [...wrong, ...mines]) await this.#session.send({ type: 'play', action: { flag } });
      if (!isWrong) for (const cell of safe) await this.#open(cell);
    });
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
    if (!this.odds.isOn()) return this.#surface.show({ chances: null });
    const answer = await this.#session.ask('odds');
    if (answer?.kind !== 'odds' || !this.odds.isOn()) return;
    // The odds count every layout that fits, but a no-guess deal never picks one that needs a guess.
    const { noGuess, imported } = this.#session.scene.options;
    const isShare = noGuess && !imported;
    const text = sentences(
      isShare ? t('shareOdds') : answer.exact && t('exactOdds'),
      !answer.exact && t('roughOdds'),
    );
    if (this.#session.scene.ending) this.#lookBack(answer.cells, text);
    else if (!this.#nextStep) {
      const isUnlaid = answer.chances.flat().every((chance) => chance === 0);
      this.#session.say({ kind: 'odds', text: isUnlaid ? t('firstOdds') : text });
    }
    this.#surface.show({ chances: answer.chances });
  }

  /**
   * Shows the board before the fatal move, for as long as its odds are on.
   * @param {string[]} cells
   * @param {string} text
   */
  #lookBack(cells, text) {
    const { last } = this.#session.scene.view;
    const onDismiss = () => {
      this.odds.set(false);
      this.#clear();
      this.#updateOdds();
    };
    this.#surface.lookBack(cells, true);
    this.#session.say({ kind: 'odds', text: sentences(t('lastOdds'), text), onDismiss });
    this.#surface.pointOut({ wrong: last ? [last] : [] });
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
    const { cause, cells, backTo } = loss;
    /** @type {(words: Words, ...others: HTMLElement[]) => void} */
    const say = (words, ...others) =>
      this.#say(
        'review',
        words,
        t('retry'),
        () => this.#session.send({ type: 'rewind', moves: backTo }),
        ...others,
      );
    this.#surface.lookBack(cells, true);
    if (cause.kind !== 'needless') return say(review(loss, this.#field()));
    const showSafe = () => say(explain(cause.missed, cells, this.#field()));
    say(review(loss, this.#field()), button({ action: 'show-safe', label: t('showSafe') }, showSafe));
  }
}
