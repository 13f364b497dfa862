// The minefield of a replay, with its odds at any move and its timing.

/** @import { ReplayBoard, ReplayHost } from '../../app/game.js' */
/** @import { MinesOptions, MinesView, Scene } from '../../engine/types.js' */
import { report } from '../../app/errors.js';
import { askProgress } from '../../engine/client.js';
import { oddsToggle } from './adviser.js';
import { Surface } from './surface.js';
import { timingOf } from './timing.js';

/**
 * @param {ReplayHost} host
 * @returns {ReplayBoard<MinesOptions, MinesView>}
 */
export function mountReplay(host) {
  const { signal, playback } = host;
  /** @type {Surface} */
  const surface = new Surface({
    signal,
    turnsToFit: true,
    drawOver: (pen, camera) => timing.draw(pen, camera),
  });
  const timing = timingOf(host, surface);
  const odds = oddsToggle(showOdds);

  async function showOdds() {
    const { frame } = playback;
    const { view, ending } = /** @type {Scene<MinesOptions, MinesView>} */ (frame.scene);
    /** @param {string} replay */
    const request = (replay) => askProgress({ type: 'ask', replay, question: 'odds', whole: false }, signal);
    const answer = odds.isOn() && (await playback.link.ask(request).catch(report));
    if (frame !== playback.frame) return;
    const shown = answer && answer.kind === 'odds' && odds.isOn() ? answer : null;
    surface.show({ chances: shown?.chances ?? null });
    if (ending?.outcome !== 'lost') return;
    // The odds of a lost game are those before its last move.
    surface.lookBack((shown ?? view).cells, shown !== null);
    surface.pointOut(shown && view.last ? { wrong: [view.last] } : {});
  }

  return {
    element: surface.element,
    viewTool: surface.viewTool,
    note: timing.element,
    tools: [odds.element, timing.button],
    show(scene, before) {
      if (before?.moves === scene.moves) return;
      if (!before) surface.open(scene.view.field ? scene.view : { cells: scene.view.cells });
      surface.showMove(scene, before);
      if (scene.view.last) surface.reveal([scene.view.last]);
      odds.element.disabled = scene.ending?.outcome === 'won';
      if (scene.ending) odds.set(false);
      showOdds();
    },
    mark(cell) {
      surface.pointOut(timing.show() ?? (cell ? { framed: [cell] } : {}));
    },
  };
}
