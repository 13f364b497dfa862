/** @import { Pen } from '../../board/paint.js' */
/** @import { Cell, Heading, SnakeOptions, SnakeView } from '../../engine/types.js' */
import { sameCell } from '../../board/cells.js';
import { arch, easeOut, easePop, mix, progress } from '../../board/motion.js';
import { figure, line, shape, slab, tray } from '../../board/paint.js';
import { token } from '../../kit/theme.js';
import { spineOf } from './spine.js';
import { drawApple, drawSnake } from './sprite.js';

/** @type {Record<Heading, number>} */
const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };
const CRASH_MS = 420;
const DROP_MS = 260;
/** How many cells a swallowed apple shows for. */
const GULP_TICKS = 9;

/** Draws the lawn and the snake part of the way through a tick. */
export class SnakePainter {
  /** @type {SnakeView | null} the view one tick ago */
  #before = null;
  /** @type {{ cell: Cell, tick: number }[]} */
  #gulps = [];
  /** @type {Map<string, number>} */
  #droppedAt = new Map();
  #crashedAt = -Infinity;

  /**
   * @param {SnakeView | null} before
   * @param {SnakeView} view
   */
  advance(before, view) {
    if (before?.ticks === view.ticks) return;
    const now = performance.now();
    this.#before = before && view.ticks === before.ticks + 1 ? before : null;
    this.#gulps = this.#before ? this.#gulps.filter(({ tick }) => view.ticks - tick < GULP_TICKS) : [];
    if (this.#before && view.body.length > this.#before.body.length)
      this.#gulps.push({ cell: view.body[0], tick: view.ticks });
    this.#droppedAt = new Map(
      view.apples.map((apple) => [String(apple), this.#droppedAt.get(String(apple)) ?? now]),
    );
    this.#crashedAt = before && view.crash ? now : -Infinity;
  }

  /**
   * @param {Pen} pen
   * @param {{ width: number, height: number, ratio: number }} stage
   * @param {{ options: SnakeOptions, view: SnakeView }} scene
   * @param {number} share of the tick
   * @param {number} now
   * @returns {boolean} whether an effect is still playing
   */
  draw(pen, stage, { options, view }, share, now) {
    const crash = progress(now, this.#crashedAt, CRASH_MS);
    const { area, size } = fit(stage, options);
    pen.save();
    pen.translate(Math.sin(crash * 28) * 4 * (1 - crash), 0);
    drawLawn(pen, area, size, options);
    const origin = { x: area.x + size / 2, y: area.y + size / 2 };
    let dropping = false;
    pen.save();
    if (options.wrap) pen.clip();
    figure(pen, origin, size, () => {
      for (const [y, x] of view.apples) {
        const drop = progress(now, this.#droppedAt.get(String([y, x])) ?? 0, DROP_MS);
        dropping ||= drop < 1;
        figure(pen, { x: x * 100, y: y * 100 }, 110 * easePop(drop), () => drawApple(pen));
      }
      const eaten = this.#before?.apples.find((apple) => sameCell(apple, view.body[0]));
      if (eaten)
        figure(pen, { x: eaten[1] * 100, y: eaten[0] * 100 }, 110 * (1 - share ** 2), () => drawApple(pen));
      drawSnake(pen, this.#pose(view, view.crash ? 1 : share, crash));
    });
    pen.restore();
    if (view.crash) figure(pen, origin, size, () => drawImpact(pen, view, crash));
    pen.restore();
    return dropping || crash < 1;
  }

  /**
   * @param {SnakeView} view
   * @param {number} share
   * @param {number} crash
   */
  #pose(view, share, crash) {
    const before = view.crash ? null : this.#before;
    const vacated = before?.body.length === view.body.length ? before.body.slice(-1) : [];
    const strands = spineOf([...view.body, ...vacated], before ? 1 - share : 0, vacated.length ? share : 0);
    const [from, to] = [ANGLES[(before ?? view).heading], ANGLES[view.heading]];
    const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from));
    const head = strands[0][0];
    if (view.crash) {
      const lunge = 0.1 + 0.25 * arch(Math.min(1, crash * 2));
      strands[0].unshift({
        x: head.x + Math.round(Math.cos(to)) * lunge,
        y: head.y + Math.round(Math.sin(to)) * lunge,
      });
    }
    /** @param {Cell} cell */
    const distance = ([y, x]) => Math.hypot(x - head.x, y - head.y);
    const [nearest] = [...view.apples].sort((a, b) => distance(a) - distance(b));
    const swallowed = this.#gulps.filter(
      ({ tick }) => view.ticks > tick && view.ticks - tick < view.body.length - 1,
    );
    return {
      strands,
      heading: from + turn * easeOut(Math.min(1, share * 1.6)),
      apple: nearest && { x: nearest[1], y: nearest[0] },
      headEcho: before && strands[0].length === 2 ? strands[1]?.[0] : undefined,
      gulps: swallowed.map(({ cell: [y, x], tick }) => ({
        x,
        y,
        swell: 1 - (view.ticks - tick + share) / GULP_TICKS,
      })),
      dazed: view.crash !== null,
    };
  }
}

/**
 * @param {{ width: number, height: number, ratio: number }} stage
 * @param {SnakeOptions} options
 */
function fit({ width, height, ratio }, { rows, cols }) {
  /** @param {number} length */
  const whole = (length) => Math.floor(length * ratio) / ratio;
  const size = Math.max(1, whole(Math.min((width - 20) / cols, (height - 22) / rows, 64)));
  const [x, y] = [whole((width - size * cols) / 2), whole((height - size * rows) / 2 - 1)];
  return { size, area: { x, y, width: size * cols, height: size * rows } };
}

/**
 * Leaves the lawn's outline as the current path.
 * @param {Pen} pen
 * @param {import('../../board/paint.js').Box} area
 * @param {number} size
 * @param {SnakeOptions} options
 */
function drawLawn(pen, area, size, { rows, cols, wrap }) {
  // Open edges have a broken line in place of the hedge.
  tray(pen, wrap ? 'card' : 'hedge', area, 6);
  if (wrap) {
    pen.setLineDash([2, 8]);
    line(pen, 'hedge', 3);
    pen.setLineDash([]);
  }
  slab(pen, 'lawn', area, 4);
  pen.fillStyle = token('lawn-stripe');
  for (let row = 0; row < rows; row++) {
    for (let col = 1 - (row % 2); col < cols; col += 2)
      pen.fillRect(area.x + col * size, area.y + row * size, size, size);
  }
}

/**
 * A star on whatever was hit.
 * @param {Pen} pen
 * @param {SnakeView} view
 * @param {number} share
 */
function drawImpact(pen, { body: [[y, x]], heading }, share) {
  const star = 'M0-50L13-22L43-27L25 0L43 27L13 22L0 50L-13 22L-43 27L-25 0L-43-27L-13-22Z';
  const at = {
    x: (x + 0.72 * Math.cos(ANGLES[heading])) * 100,
    y: (y + 0.72 * Math.sin(ANGLES[heading])) * 100,
  };
  figure(pen, at, mix(85, 190, arch(share)), () => {
    line(pen, 'berry', 16, star);
    shape(pen, 'gold', star);
  });
}
