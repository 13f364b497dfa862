// The cat's board in a game and in its replay.

/** @import { Board, ReplayBoard, ReplayHost, Session } from '../../app/game.js' */
/** @import { CatAction, CatAnswer, CatOptions, CatQuestion, CatView, Cell, Scene } from '../../engine/types.js' */
import { open } from '../../app/routes.js';
import { isHappy } from '../../app/sides.js';
import { sameCell } from '../../board/cells.js';
import { button } from '../../kit/button.js';
import { translator } from '../../kit/language.js';
import { sheetEvents } from '../../kit/sheet.js';
import { Adviser } from './adviser.js';
import { isTrial } from './levels/map.js';
import { introduction } from './portrait.js';
import { Surface } from './surface.js';
import { isRunning, sides } from './together.js';

const t = translator('cat');

/** @typedef {Session<CatOptions, CatView, CatAction, CatQuestion, CatAnswer>} CatSession */

/**
 * @param {Surface} surface
 * @param {Scene<CatOptions, CatView>} scene
 * @param {Scene<CatOptions, CatView> | null} before
 */
function showScene(surface, { view, options, ending }, before) {
  if (before) surface.show(view, { catWaits: Boolean(view.pair), celebrates: isHappy(ending) });
  else surface.open(view, options.cat);
}

/**
 * @param {CatSession} session
 * @returns {Board<CatOptions, CatView>}
 */
export function mount(session) {
  const { signal, send } = session;
  const surface = new Surface({ signal, tap: move });
  const adviser = new Adviser(session, surface);
  const banner = introduction(() => {
    const { options } = session.scene;
    return { options, words: options.players && sides(options.players, session.scene) };
  }, signal);
  const map = button({ action: 'levels', label: t('levels'), icon: 'map', look: 'tool' }, () =>
    open({ screen: 'journey', game: 'cat' }),
  );
  const editorButton = () =>
    button({ action: 'back-to-editor', label: t('edit'), icon: 'pencil', look: 'tool' }, () =>
      open({ screen: 'journey', game: 'cat', toEditor: true }),
    );
  const editor = editorButton();

  /** A level that is being tried leads back to the editor. */
  function showWayOut() {
    map.hidden = isTrial(session.scene.options);
    editor.hidden = !map.hidden;
  }
  sheetEvents.addEventListener('change', showWayOut, { signal });

  /**
   * Builds on the cell, or steps there if it is the cat's turn.
   * @param {Cell} cell
   */
  function move(cell) {
    const [{ scene }, { review }] = [session, adviser];
    if (scene.seat !== null && scene.paused) return;
    // A tap on a starred tile of the review retries with that move.
    if (review && surface.marks.good?.some((good) => sameCell(good, cell)))
      send({ type: 'rewind', moves: review.backTo });
    const isStep = isRunning(scene);
    const isTaken = send({ type: 'play', action: isStep ? { step: cell } : { wall: cell } });
    surface.expect(cell, !isStep && !scene.ending, isTaken);
  }

  return {
    element: surface.element,
    banner: banner.element,
    controls: adviser.chaseButton,
    tools: [adviser.hintButton, adviser.vision.element, map, editor],
    endingMs: 650,
    debrief: async () => (isTrial(session.scene.options) ? { action: editorButton() } : adviser.debrief()),
    key: (event) => surface.key(event),
    show(before) {
      if (before?.moves === session.scene.moves) return;
      showScene(surface, session.scene, before);
      adviser.refresh(!before);
      if (before) return;
      banner.show();
      showWayOut();
    },
  };
}

/**
 * @param {ReplayHost} host
 * @returns {ReplayBoard<CatOptions, CatView>}
 */
export function mountReplay({ signal }) {
  const surface = new Surface({ signal });
  return {
    element: surface.element,
    show: (scene, before) => before?.moves !== scene.moves && showScene(surface, scene, before),
    mark: (cell) => surface.mark(cell ? { bad: cell } : {}),
  };
}
