/** @import { MinesPuzzleBoard, PuzzleScene } from '../../engine/types.js' */
/** @import { PuzzleHost } from '../game.js' */
import { puzzleView } from './puzzle-view.js';
import { StillField } from './still-field.js';
import { digOrFlag } from './switch.js';

/** A puzzle's minefield: a right dig is ticked, and shows no number. */
export class PuzzleBoard {
  #switch = digOrFlag();
  tool = this.#switch.element;
  /** The puzzle's own rows, by which a new one is known. */
  #puzzle = '';
  /** @type {StillField} */
  #field;

  /** @param {PuzzleHost} host */
  constructor(host) {
    this.#field = new StillField({
      signal: host.signal,
      tap: (cell) =>
        host.play(this.#switch.isFlagging() && !this.#field.isOpen(cell) ? 'flag' : 'pick', cell),
      flag: (cell) => host.play('flag', cell),
    });
    this.element = this.#field.element;
  }

  /**
   * @param {PuzzleScene} scene
   * @param {number | null} step of the explanation
   */
  show(scene, step) {
    const { cells, marks, chances = null, ...words } = puzzleView(scene, step);
    const puzzle = String(/** @type {MinesPuzzleBoard} */ (scene.board).cells);
    const isNew = puzzle !== this.#puzzle;
    this.#puzzle = puzzle;
    if (isNew) this.#switch.setFlagging(scene.goal === 'allMines');
    const focus = [scene.focus ? [scene.focus] : [], marks.circled ?? [], marks.safe ?? []].flat();
    this.#field.show({ cells, marks, chances }, focus, isNew);
    return words;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#field.key(event);
  }
}
