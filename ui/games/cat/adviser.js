/** @import { CatAnswer, CatView, Cell } from '../../engine/types.js' */
/** @import { Debrief } from '../../app/game.js' */
/** @import { CatSession } from './play.js' */
/** @import { Surface } from './surface.js' */

import { withSymbol } from '../../board/cells.js';
import { button, toggle } from '../../kit/button.js';
import { sentences, translator } from '../../kit/language.js';
import { withCatAt } from './drawing.js';
import { spokenCells } from './labels.js';
import { learning } from './learning.js';
import { isRunning } from './together.js';

const ideas = translator('cat.ideas');
const t = translator('cat');
const forCat = translator('cat.together');

/** @typedef {Extract<CatAnswer, { kind: 'review' }>} Review */

const STEP_MS = 650;
const CHASE_MS = 240;

/**
 * @param {CatView} view
 * @param {{ wall: Cell, reply: Cell | null }} turn
 * @returns {CatView}
 */
function afterTurn(view, { wall, reply }) {
  const board = withSymbol(view.board, wall, '#');
  return {
    ...view,
    board: reply ? withCatAt(board, reply) : board,
    cat: reply ?? view.cat,
    placed: [...view.placed, wall],
    status: reply ? 'roaming' : 'enclosed',
  };
}

/** Puts the solver's answers on the board and into words: hints, the cat's view, the review, the chase. */
export class Adviser {
  hintButton = button(
    { action: 'hint', label: t('hint'), icon: 'bulb', look: 'tool', shortcut: 'H', helps: true },
    () => (this.#nextStep ? this.#nextStep() : this.#hint()),
  );
  vision = toggle(
    { action: 'vision', label: t('vision'), icon: 'eye', look: 'tool', shortcut: 'V', helps: true },
    () => {
      this.#session.say(null);
      this.#updateVision();
    },
  );
  chaseButton = button({ action: 'chase', label: t('chase'), icon: 'play', helps: true }, () =>
    this.#chase(),
  );
  /** @type {Review | null} the one that is showing */
  review = null;
  /** What another press of Hint does. @type {(() => void) | null} */
  #nextStep = null;
  #timer = 0;
  #session;
  #surface;

  /**
   * @param {CatSession} session
   * @param {Surface} surface
   */
  constructor(session, surface) {
    this.#session = session;
    this.#surface = surface;
    session.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /**
   * The position has changed, so the hints and marks for the last one are cleared.
   * @param {boolean} isNewBoard switches Sight off, which would otherwise make the new game assisted
   */
  refresh(isNewBoard) {
    const { ending, view } = this.#session.scene;
    clearTimeout(this.#timer);
    this.review = null;
    this.hintButton.disabled = ending !== null;
    this.vision.element.disabled = ending !== null;
    this.chaseButton.hidden = view.status !== 'enclosed';
    if (isNewBoard || ending) this.vision.set(false);
    this.#updateVision();
  }

  /**
   * A review counts as help on this board, so it is not asked for until the player wants it.
   * @returns {Promise<Debrief | null>}
   */
  async debrief() {
    const { ending, options } = this.#session.scene;
    if (ending?.outcome !== 'lost') return null;
    const action = button(
      { action: 'review', label: t('review'), icon: 'review', look: 'tool', helps: !options.level },
      async () => {
        const answer = await this.#session.ask('review');
        if (answer?.kind === 'review') this.#openReview(answer);
        else if (answer) this.#session.say({ kind: 'unknown', text: t('noMistake') });
      },
    );
    return { action };
  }

  async #updateVision() {
    this.#nextStep = null;
    this.#surface.mark({});
    const answer = this.vision.isOn() ? await this.#session.ask('vision') : null;
    if (answer?.kind === 'vision' && this.vision.isOn()) this.#surface.mark(answer);
  }

  /** @param {number} moves */
  #retryButton(moves) {
    const label = t('retryFrom', { n: moves + 1 });
    return button({ action: 'rewind', label, look: 'primary' }, () =>
      this.#session.send({ type: 'rewind', moves }),
    );
  }

  async #hint() {
    const answer = await this.#session.ask('hint');
    const { say } = this.#session;
    const { scene } = this.#session;
    const words = isRunning(scene) ? forCat : t;
    // Between two people, going back would take the other's moves away.
    if (answer?.kind === 'lost')
      say({
        kind: 'lost',
        text: words('alreadyLost'),
        actions: scene.hasTwoPlayers ? [] : [this.#retryButton(answer.backTo)],
      });
    if (answer?.kind === 'unknown') say({ kind: 'unknown', text: words('unknown') });
    if (answer?.kind === 'steps') this.#showSteps(answer);
    if (answer?.kind !== 'hint') return;
    const { idea, area } = answer;
    this.#nextStep = () => this.#showWall(answer);
    this.#surface.mark({ area });
    say({
      kind: 'look',
      topic: {
        label: learning.name(idea),
        route: { screen: 'puzzle', game: 'cat', drill: { kind: 'lesson', id: idea } },
      },
      text: sentences(ideas(idea), t('lookAmong')),
      unseen: spokenCells('ringsAt', area),
      actions: [button({ action: 'go-on', label: t('showWall'), look: 'primary' }, this.#nextStep)],
      onDismiss: () => this.#updateVision(),
    });
  }

  /** @param {Extract<CatAnswer, { kind: 'steps' }>} hint */
  #showSteps({ steps }) {
    this.#surface.mark({ good: steps });
    this.#surface.pointAt(steps[0]);
    this.#session.say({
      kind: 'hint',
      text: forCat('stepHint', { n: steps.length }),
      unseen: spokenCells('starsAt', steps),
      onDismiss: () => this.#updateVision(),
    });
  }

  /** @param {Extract<CatAnswer, { kind: 'hint' }>} hint */
  #showWall({ wall, route, toGo }) {
    this.#surface.mark({ good: [wall], route });
    this.#surface.pointAt(wall);
    this.#session.say({
      kind: 'hint',
      text: sentences(t(route.length > 0 ? 'cutsRoute' : 'keepsWin'), toGo && t('toGo', { n: toGo })),
      unseen: t('starAt', { row: wall[0] + 1, col: wall[1] + 1 }),
      onDismiss: () => this.#updateVision(),
    });
  }

  /**
   * @param {Review} review
   * @returns {CatView}
   */
  #openReview(review) {
    const { board, cat, backTo, winning, played } = review;
    const { view, options } = this.#session.scene;
    const words = options.players ? forCat : t;
    /** @type {CatView} */
    const then = { ...view, board, cat, placed: view.placed.slice(0, backTo), status: 'roaming' };
    clearTimeout(this.#timer);
    this.review = review;
    this.#surface.show(then);
    this.#surface.mark({ good: winning, bad: played });
    const watch = button({ action: 'watch', label: t('watch'), icon: 'play' }, () =>
      this.#playOut(this.#openReview(review), review.line),
    );
    this.#session.say({
      kind: 'review',
      text: sentences(words('letItGo', { n: backTo + 1 }), t('wouldHaveWon', { n: winning.length })),
      actions: [...(review.line.length > 0 ? [watch] : []), this.#retryButton(backTo)],
      onDismiss: () => {
        this.refresh(false);
        this.#surface.show(this.#session.scene.view);
      },
    });
    return then;
  }

  /**
   * @param {CatView} view
   * @param {Review['line']} line
   */
  #playOut(view, [turn, ...rest]) {
    if (!turn) return;
    this.#timer = setTimeout(() => {
      const next = afterTurn(view, turn);
      this.#surface.mark({});
      this.#surface.show(next);
      this.#playOut(next, rest);
    }, STEP_MS);
  }

  async #chase() {
    const walled = await this.#session.send({ type: 'play', action: 'chase' });
    if (walled && !this.#session.scene.ending) this.#timer = setTimeout(() => this.#chase(), CHASE_MS);
  }
}
