/** @import { Box, Pen } from '../../board/paint.js' */
/** @import { Cell, Heading, SnakeOptions, SnakeView } from '../../engine/types.js' */
/** @import { Extent } from './lawn.js' */
/** @import { SnakePose } from './sprite.js' */
import { union, widened } from '../../board/boxes.js';
import { sameCell } from '../../board/cells.js';
import { arch, easeOut, easePop, progress } from '../../board/motion.js';
import { figure } from '../../board/paint.js';
import { translator } from '../../kit/language.js';
import { token } from '../../kit/theme.js';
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
/** How many cells a swallowed apple shows for. */
const GULP_TICKS = 9;

/** @param {Cell} cell */
const pointOf = ([y, x]) => ({ x, y });

/** @param {Pick<SnakeView, 'crash'> & Partial<SnakeView>} snake */
const isHit = ({ crash, blocked }) => Boolean(crash ?? blocked);

/**
 * A snake part of the way from one tick to the next.
 * @param {Body | null | undefined} before
 * @param {Body} now
 * @param {number} share
 * @param {Cell[][]} portals
 * @returns {SnakePose}
 */
function glide(before, { body, heading }, share, portals) {
  if (!before || sameCell(before.body[0], body[0]))
    return { strands: spineOf(body, 0, 0, portals), heading: ANGLES[heading] };
  const grew = before.body.length < body.length;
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
    if (last && view.eaten > last.eaten) this.#gulps.push({ cell: view.body[0], tick: view.ticks });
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
    if (view.pilot || view.rivals.length + view.portals.length > 0) return widened(area, size);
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
      dropping = this.#drawApples(pen, view, share, now);
      const snakes = [view, ...view.rivals];
      for (const [coat, { body }] of snakes.entries())
        if (body.length > 0) drawSnake(pen, this.#pose(view, coat, share, crash));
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
    return dropping || crash < 1;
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
   * @param {number} share
   * @param {number} now
   * @returns {boolean} whether one is still dropping
   */
  #drawApples(pen, view, share, now) {
    /** @type {(cell: Cell, scale: number) => void} */
    const apple = ([row, col], scale) =>
      figure(pen, { x: col * 100, y: row * 100 }, 110 * scale, () => drawApple(pen));
    const drops = view.apples.map((cell) => progress(now, this.#droppedAt.get(String(cell)) ?? 0, DROP_MS));
    for (const [index, cell] of view.apples.entries()) apple(cell, easePop(drops[index]));
    for (const cell of view.apples.filter((_, index) => drops[index] === 1))
      this.#droppedAt.set(String(cell), -Infinity);
    if (this.#before && view.eaten > this.#before.eaten) apple(view.body[0], 1 - share ** 2);
    return drops.some((drop) => drop < 1);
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
    const [nearest] = [...view.apples].sort((a, b) => distance(a) - distance(b));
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
