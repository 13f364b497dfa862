/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell, Heading, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Extent } from './lawn.js' */
/** @import { SnakePose } from './sprite.js' */
import { union, widened } from '../../board/boxes.js';
import { sameCell } from '../../board/cells.js';
import { arch, easeOut, easePop, prefersReducedMotion, progress } from '../../board/motion.js';
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { token } from '../../kit/theme.js';
import { drawAt, drawFlipSign, drawGolden, drawItems, drawMouse, drawPadlock } from './items.js';
import { Lawn } from './lawn.js';
import { spineOf } from './spine.js';
import { drawApple, drawGhost, drawImpact, drawPortal, drawRoute, drawSnake, drawTag } from './sprite.js';
import { isPair } from './together.js';

const t = translator('together');

/** @typedef {{ body: Cell[], heading: Heading }} Body */

/** @type {Record<Heading, number>} */
export const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };
/** In radians. */
const GLANCE = 0.45;
const CRASH_MS = 420;
const DROP_MS = 260;
const FLINCH_MS = 320;
/** How many cells a swallowed apple shows for. */
const GULP_TICKS = 9;

/** @param {Cell} cell */
const pointOf = ([y, x]) => ({ x, y });

/** Locked or not. @param {SnakeView} view */
const foodOf = ({ apples, items }) => [...apples, ...(items?.locks.map(({ apple }) => apple) ?? [])];

/** @type {(one: Cell, other: Cell) => boolean} */
const isBeside = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

/** @param {Pick<SnakeView, 'crash'> & Partial<SnakeView>} snake */
const isHit = ({ crash, blocked }) => Boolean(crash ?? blocked);

/** Whether its head has just come to an apple, and is still there. @type {(before: SnakeView, view: SnakeView) => boolean} */
const hasSwallowed = (before, view) => view.meals > before.meals && sameCell(before.body[0], view.body[1]);

/**
 * A snake part of the way from one tick to the next.
 * @param {Body | null | undefined} before
 * @param {Body} now
 * @param {number} share
 * @param {Cell[][]} portals
 * @returns {SnakePose}
 */
function glide(before, { body, heading }, share, portals) {
  // A snake that waits, or whose ends have changed places, is drawn where it lies.
  if (!before || sameCell(before.body[0], body[0]) || !sameCell(before.body[0], body[1] ?? before.body[0]))
    return { strands: spineOf(body, 0, 0, portals), heading: ANGLES[heading] };
  const grew = before.body.length !== body.length;
  const strands = spineOf(
    grew ? body : [...body, ...before.body.slice(-1)],
    1 - share,
    grew ? 0 : share,
    portals,
  );
  const [from, to] = [ANGLES[before.heading], ANGLES[heading]];
  const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from));
  return {
    strands,
    heading: from + turn * easeOut(Math.min(1, share * 1.6)),
    headEcho: strands[0].length === 2 ? strands[1]?.[0] : undefined,
  };
}

/** Draws a game of Snake, between its ticks. */
export class SnakePainter {
  /** @type {Heading[]} for each snake, a turn that waits for its tick, and that the head already leans into */
  glances = [];
  /** @type {SnakeView | null} the view one tick ago */
  #before = null;
  /** @type {{ cell: Cell, tick: number }[]} */
  #gulps = [];
  /** `-Infinity` for an apple that has been drawn at rest. @type {Map<string, number>} */
  #droppedAt = new Map();
  #crashedAt = -Infinity;
  #dodgedAt = -Infinity;
  /** @type {{ key: string, lawn: Lawn } | null} */
  #ground = null;

  /**
   * @param {SnakeView | null} before
   * @param {SnakeView} view
   */
  advance(before, view) {
    const now = performance.now();
    const hit = isHit(view);
    const hits = (/** @type {SnakeView} */ it) => [it, ...it.rivals].filter(isHit).length;
    if (hits(view) === 0) this.#crashedAt = -Infinity;
    else if (before && hits(view) > hits(before)) this.#crashedAt = now;
    if (hit) this.#before = null;
    if (before?.ticks === view.ticks) return;
    this.glances = [];
    const last = before && !hit && view.ticks === before.ticks + 1 ? before : null;
    this.#before = last;
    this.#gulps = last ? this.#gulps.filter(({ tick }) => view.ticks - tick < GULP_TICKS) : [];
    const hasFeel = !prefersReducedMotion();
    if (last && view.hasDodged && hasFeel) this.#dodgedAt = now;
    if (last && hasSwallowed(last, view) && hasFeel)
      this.#gulps.push({ cell: view.body[0], tick: view.ticks });
    // When ticks come in batches, an apple is gone before it could finish dropping.
    const droppedAt = before && !last ? -Infinity : now;
    this.#droppedAt = new Map(
      view.apples.map(String).map((apple) => [apple, this.#droppedAt.get(apple) ?? droppedAt]),
    );
  }

  /**
   * The area that can change while this view shows, or `undefined` if that is the whole stage.
   * @param {SnakeView} view
   * @returns {Box | undefined}
   */
  reach(view) {
    if (!this.#ground || view.crash || view.blocked) return undefined;
    const { area, size } = this.#ground.lawn;
    if (view.pilot || view.items || view.rivals.length + view.portals.length > 0) return widened(area, size);
    const dropping = view.apples.filter((cell) => this.#droppedAt.get(String(cell)) !== -Infinity);
    const snakes = [view, view.ghost, this.#before, this.#before?.ghost].flatMap(
      (snake) => snake?.body ?? [],
    );
    const boxes = [...snakes, ...dropping].map(([row, col]) => ({
      x: area.x + col * size,
      y: area.y + row * size,
      width: size,
      height: size,
    }));
    return widened(boxes.reduce(union), 0.5 * size);
  }

  /**
   * @param {Pen} pen
   * @param {Extent} stage
   * @param {{ options: SnakeOptions, view: SnakeView, seat?: number | null }} scene
   * @param {number} share of the tick
   * @param {number} now
   * @param {Box} [patch] the part that is being drawn
   * @returns {boolean} whether an effect is still playing
   */
  draw(
    pen,
    stage,
    { options, view, seat = null },
    share,
    now,
    patch = { x: 0, y: 0, width: stage.width, height: stage.height },
  ) {
    const crash = progress(now, this.#crashedAt, CRASH_MS);
    const flinch = progress(now, this.#dodgedAt, FLINCH_MS);
    const { area, size, picture } = this.#lawn(stage, options);
    const origin = { x: area.x + size / 2, y: area.y + size / 2 };
    let dropping = false;
    pen.save();
    if (view.crash) pen.translate(Math.sin(crash * 28) * 4 * (1 - crash), 0);
    const { x, y, width, height } = patch;
    const [left, top, across, down] = [x, y, width, height].map((length) => Math.round(length * stage.ratio));
    pen.drawImage(picture, left, top, across, down, x, y, width, height);
    pen.beginPath();
    pen.rect(area.x, area.y, area.width, area.height);
    if (options.wrap) pen.clip();
    figure(pen, origin, size, () => {
      if (view.pilot) drawRoute(pen, spineOf([view.body[0], ...view.pilot.route], 0, 0));
      if (view.ghost)
        drawGhost(pen, glide(this.#before?.ghost, view.ghost, share, view.portals), view.ghost.over);
      if (view.items) drawItems(pen, view.items);
      dropping = this.#drawFood(pen, view, Boolean(options.twists?.includes('mice')), share, now);
      const snakes = [view, ...view.rivals];
      for (const [coat, { body }] of snakes.entries())
        if (body.length > 0) {
          const pose = this.#pose(view, coat, share, crash);
          drawSnake(pen, { ...pose, flinch: coat === 0 ? arch(flinch) : 0 });
          const tail = options.twists?.includes('flip') && body.length > 1 && pose.strands.at(-1)?.at(-1);
          if (tail) drawAt(pen, [tail.y, tail.x], () => drawFlipSign(pen));
        }
      for (const [pair, ends] of view.portals.entries())
        for (const end of ends) drawPortal(pen, pointOf(end), pair);
      for (const snake of snakes.filter((it) => it.body.length > 0 && isHit(it)))
        drawImpact(pen, pointOf(snake.body[0]), ANGLES[snake.heading], arch(crash));
      if (view.ticks > 0 || !view.standing) return;
      /** @type {[number, string][]} */
      const tags =
        isPair(options) && seat === null
          ? [
              [0, '1'],
              [1, '2'],
            ]
          : [[seat ?? 0, t('you')]];
      for (const [side, name] of tags) drawTag(pen, pointOf(snakes[side].body[0]), side ? 1 : -1, name);
    });
    pen.restore();
    return dropping || crash < 1 || flinch < 1;
  }

  /**
   * @param {Extent} stage
   * @param {SnakeOptions} options
   */
  #lawn(stage, options) {
    const { rows, cols, wrap, maze, map } = options;
    const key = String([
      stage.width,
      stage.height,
      stage.ratio,
      token('lawn'),
      rows,
      cols,
      wrap,
      maze?.number,
      map,
    ]);
    if (this.#ground?.key === key) return this.#ground.lawn;
    this.release();
    this.#ground = { key, lawn: new Lawn(stage, options) };
    return this.#ground.lawn;
  }

  /** Frees the lawn's pixels without waiting for the garbage collector. */
  release() {
    if (this.#ground) this.#ground.lawn.picture.width = 0;
    this.#ground = null;
  }

  /**
   * @param {Pen} pen
   * @param {SnakeView} view
   * @param {boolean} areMice
   * @param {number} share
   * @param {number} now
   * @returns {boolean} whether one is still dropping
   */
  #drawFood(pen, view, areMice, share, now) {
    const golden = view.items?.golden;
    const drawOne = () => (areMice ? drawMouse(pen) : drawApple(pen));
    const earlier = areMice && this.#before ? foodOf(this.#before) : [];
    let isDropping = false;
    for (const cell of foodOf(view)) {
      const [isGolden, isLocked] = [sameCell(cell, golden?.cell), !view.apples.includes(cell)];
      const ranFrom = !earlier.some((it) => sameCell(it, cell)) && earlier.find((it) => isBeside(it, cell));
      const from = ranFrom || cell;
      const drop = areMice ? 1 : progress(now, this.#droppedAt.get(String(cell)) ?? -Infinity, DROP_MS);
      if (drop === 1) this.#droppedAt.set(String(cell), -Infinity);
      isDropping ||= drop < 1;
      const draw = () => {
        if (golden && isGolden) return drawGolden(pen, Math.max(0, golden.left - share) / golden.lasts);
        drawOne();
        if (isLocked) drawPadlock(pen);
      };
      const [row, col] = [0, 1].map((side) => from[side] + (cell[side] - from[side]) * share);
      drawAt(pen, [row, col], draw, 1.1 * easePop(drop));
    }
    if (this.#before && hasSwallowed(this.#before, view))
      drawAt(pen, view.body[0], drawOne, 1.1 * (1 - share ** 2));
    return isDropping;
  }

  /**
   * @param {SnakeView} view
   * @param {number} coat which of its snakes
   * @param {number} share
   * @param {number} crash
   * @returns {SnakePose}
   */
  #pose(view, coat, share, crash) {
    const [snake, before] =
      coat === 0 ? [view, this.#before] : [view.rivals[coat - 1], this.#before?.rivals[coat - 1]];
    const pose = glide(before?.body.length ? before : null, snake, share, view.portals);
    const [head, glance] = [pose.strands[0][0], this.glances[coat]];
    if (glance && !isHit(snake)) pose.heading += GLANCE * Math.sin(ANGLES[glance] - pose.heading);
    if (isHit(snake)) {
      const lunge = 0.1 + 0.25 * arch(Math.min(1, crash * 2));
      const [right, down] = [Math.cos(pose.heading), Math.sin(pose.heading)].map(Math.round);
      pose.strands[0].unshift({ x: head.x + right * lunge, y: head.y + down * lunge });
    }
    /** @param {Cell} cell */
    const distance = ([y, x]) => Math.hypot(x - head.x, y - head.y);
    const keys = view.items?.locks.flatMap(({ key }) => (key ? [key] : [])) ?? [];
    const [nearest] = [...view.apples, ...keys].sort((a, b) => distance(a) - distance(b));
    const swallowed = this.#gulps.filter(
      ({ tick }) => coat === 0 && view.ticks > tick && view.ticks - tick < view.body.length - 1,
    );
    return {
      ...pose,
      apple: nearest && pointOf(nearest),
      gulps: swallowed.map(({ cell: [y, x], tick }) => ({
        x,
        y,
        swell: 1 - (view.ticks - tick + share) / GULP_TICKS,
      })),
      dazed: snake.crash !== null,
      coat,
    };
  }
}
