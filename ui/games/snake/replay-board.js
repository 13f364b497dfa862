/** @import { Scene, SnakeAction, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Session } from '../game.js' */
import { Stage } from '../../board/stage.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { SnakePainter } from './painter.js';

const t = translator('snake');

/**
 * The board of a replay, which takes no input and keeps no pace of its own.
 * @param {Session<SnakeOptions, SnakeView, SnakeAction>} session
 */
export function mountReplay(session) {
  const element = el('div', { class: 'board', role: 'img', 'aria-label': t('name') });
  const painter = new SnakePainter();
  let shownAt = 0;
  const stage = new Stage({
    element,
    signal: session.signal,
    draw(pen, now) {
      const stepMs = session.replay?.stepMs;
      const share = stepMs ? Math.min(1, (now - shownAt) / stepMs) : 1;
      return painter.draw(pen, stage, session.scene, share, now) || share < 1;
    },
  });
  return {
    element,
    /** @param {Scene<SnakeOptions, SnakeView> | null} before */
    show(before) {
      painter.advance(before?.view ?? null, session.scene.view);
      shownAt = performance.now();
      stage.redraw();
    },
  };
}
