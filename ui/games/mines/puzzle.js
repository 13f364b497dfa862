/** @import { PuzzleBoard, PuzzleHost } from '../../app/game.js' */
/** @import { Cell, MinesPuzzleBoard } from '../../engine/types.js' */
import { inPuzzle, ON_A_NUMBER } from './gestures.js';
import { puzzleView } from './puzzle-view.js';
import { Surface } from './surface.js';
import { digOrFlag } from './switch.js';

/**
 * A puzzle's minefield: a right dig is ticked, and shows no number.
 * @param {PuzzleHost} host
 * @returns {PuzzleBoard}
 */
export function mountPuzzle({ signal, play, reword, mistake }) {
  const mode = digOrFlag(reword);
  /** @param {Cell} cell */
  const gestures = (cell) => (surface.isOpen(cell) ? ON_A_NUMBER : inPuzzle(mode.mode()));
  /** @type {Surface} */
  const surface = new Surface({
    signal,
    turnsToFit: true,
    input: {
      tap: (cell) => play(gestures(cell).tap === 'flag' ? 'flag' : 'pick', cell),
      flag: (cell) => surface.isOpen(cell) || play('flag', cell),
      gestures,
    },
  });
  let shown = '';
  return {
    element: surface.element,
    tool: mode.element,
    viewTool: surface.viewTool,
    key: (event) => surface.key(event),
    show(scene, step) {
      const isNew = shown !== JSON.stringify(scene.board);
      shown = JSON.stringify(scene.board);
      if (isNew) mode.setFlagging(scene.goal === 'allMines');
      const {
        cells,
        marks,
        chances = null,
        ...words
      } = puzzleView(
        scene,
        step,
        inPuzzle(mode.mode()),
        scene.drill.kind === 'mistake' ? mistake : undefined,
      );
      if (isNew) surface.open(/** @type {MinesPuzzleBoard} */ (scene.board));
      surface.show({ cells, marks, chances });
      const focus = isNew && scene.focus ? [scene.focus] : [];
      if (isNew || marks.circled || marks.framed)
        surface.reveal([focus, marks.framed ?? [], marks.circled ?? [], marks.safe ?? []].flat());
      return words;
    },
  };
}
