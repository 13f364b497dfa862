/** @import { Cause, Session } from '../../app/game.js' */
/** @import { Cell, MinesAction, MinesAnswer, MinesOptions, MinesQuestion, MinesView, Scene } from '../../engine/types.js' */
import { sameCell } from '../../board/cells.js';
import { showDealing } from '../../kit/dealing.js';
import { Adviser } from './adviser.js';
import { readBookmark, writeBookmark } from './bookmark.js';
import { controls } from './controls.js';
import { inGame, ON_A_NUMBER } from './gestures.js';
import { hasDug } from './guide.js';
import { opensChapter } from './journey.js';
import { Surface } from './surface.js';
import { digOrFlag } from './switch.js';

/** @typedef {Session<MinesOptions, MinesView, MinesAction, MinesQuestion, MinesAnswer>} MinesSession */

/** @param {MinesSession} session */
export const mount = (session) => new MinesBoard(session);

/** Turns presses on a minefield into moves. */
class MinesBoard {
  #switch = digOrFlag(() => {
    this.#session.reword();
    this.#saveBookmark();
  });
  /** The bookmark that the engine has, as text. */
  #bookmarked = '';
  #session;
  #surface;
  #adviser;

  /** @param {MinesSession} session */
  constructor(session) {
    this.#session = session;
    this.#surface = new Surface({
      signal: session.signal,
      turnsToFit: true,
      onLook: () => this.#saveBookmark(),
      input: {
        tap: (cell) => (this.#gestures(cell).tap === 'flag' ? this.#flag(cell) : this.#dig(cell)),
        hold: (cell) => (this.#gestures(cell).hold === 'dig' ? this.#dig(cell) : this.#flag(cell)),
        flag: (cell) => this.#flag(cell),
        gestures: (cell) => this.#gestures(cell),
      },
    });
    this.#adviser = new Adviser(session, this.#surface);
    this.element = this.#surface.element;
    this.viewTool = this.#surface.viewTool;
    this.tools = [this.#adviser.hintButton, this.#adviser.odds.element, this.#switch.element];
    this.liveTools = [this.#switch.element];
    this.autoTool = this.#adviser.auto.element;
  }

  /**
   * @param {Scene<MinesOptions, MinesView> | null} before
   * @param {Cause} cause
   */
  show(before, cause) {
    const { scene } = this.#session;
    // A race ends when the friend's clock has been heard, and not with a move.
    if (before?.moves === scene.moves && Boolean(before.ending) === Boolean(scene.ending)) return;
    this.#bookmarked = String(scene.bookmark);
    if (!before) {
      const { isFlagging, viewpoint } = readBookmark(scene.bookmark);
      this.#switch.setFlagging(isFlagging);
      this.#surface.open(scene.view, cause === 'restart' ? this.#surface.viewpoint : viewpoint);
    }
    this.#surface.showMove(scene, before);
    if (!before && scene.moves === 0 && opensChapter(scene.options)) this.#surface.demonstrate();
    this.#adviser.refresh(!before ? 'board' : cause === 'play' ? 'move' : 'undo');
    if (this.#adviser.auto.isOn() && scene.view.last) this.#surface.reveal([scene.view.last]);
    // The first dig gives the board another key, under which the bookmark is stored again.
    if (before) this.#saveBookmark();
  }

  get mode() {
    return this.#switch.mode();
  }

  get endingMs() {
    return controls().noAnimation ? 0 : 650;
  }

  /** Whether a loss deals a new board at once. A daily, a challenge or a file has no next board. */
  skipsResult() {
    const { ending, daily, challenge, options } = this.#session.scene;
    return (
      controls().instantRestart && ending?.outcome === 'lost' && !daily && !challenge && !options.imported
    );
  }

  debrief() {
    return this.#adviser.debrief();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { cursor, marks } = this.#surface;
    const isOnHintedMine = cursor && marks.mines?.some((mine) => sameCell(mine, cursor));
    if (!isOnHintedMine || event.repeat || !['Enter', ' '].includes(event.key))
      return this.#surface.key(event);
    // A hint leaves the cursor on its mine, where Enter must follow the hint and not set it off.
    this.#play({ flag: cursor });
    return true;
  }

  #saveBookmark() {
    if (this.#session.scene.ending) return;
    const bookmark = writeBookmark({ isFlagging: this.mode === 'flag', viewpoint: this.#surface.viewpoint });
    if (String(bookmark) !== this.#bookmarked) this.#session.bookmark(bookmark);
    this.#bookmarked = String(bookmark);
  }

  /** @param {Cell} cell */
  #gestures(cell) {
    if (!this.#surface.isOpen(cell)) return inGame(this.mode);
    return this.#session.scene.options.clues === 'liar' ? { tap: null, hold: null } : ON_A_NUMBER;
  }

  /** @param {Cell} cell */
  #flag(cell) {
    // Among blanks, a question mark means that a cell is safe.
    this.#play(
      controls().questionMarks && !this.#session.scene.options.blanks ? { cycle: cell } : { flag: cell },
    );
  }

  /** @param {Cell} cell */
  #dig(cell) {
    const { ending, view, options } = this.#session.scene;
    // A level invites a tap to see what a number counts, so that tap must not chord.
    if (options.level && this.#surface.isOpen(cell) && this.#surface.wasLitByPress) return;
    const answered = this.#play(controls().flagsAround ? { settle: cell } : { dig: cell });
    // The first dig lays the mines, which can take a moment.
    if (!ending) this.#surface.lift(cell, hasDug(view) ? answered : showDealing(this.element, answered));
  }

  /** @param {MinesAction} action */
  #play(action) {
    this.#adviser.auto.set(false);
    return this.#session.send({ type: 'play', action });
  }
}
