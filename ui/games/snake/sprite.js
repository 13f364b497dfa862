// The snake and its apple, on cells 100 wide. Places are given in cells.

/** @import { Pen, Point } from '../../board/paint.js' */
import { drawText, figure, line, mirrored, oval, shape } from '../../board/paint.js';
import { token } from '../../kit/theme.js';

/**
 * @typedef {object} SnakePose
 * @property {Point[][]} strands head first
 * @property {number} heading radians, clockwise from the right
 * @property {Point} [apple] what the eyes follow
 * @property {Point} [headEcho] where else the head shows while it crosses a wrapped edge
 * @property {(Point & { swell: number })[]} [gulps]
 * @property {boolean} [dazed]
 * @property {number} [flinch] from 0 to 1, after a near miss
 * @property {number} [coat] which snake of the board it is
 */

export const APPLE = 'M0-22C16-38 42-26 40 2S20 44 0 36C-20 44-38 30-40 2S-16-38 0-22Z';
const GIRTH = 74;
/** How many cells the tail narrows over, at most. */
const TAPER = 4;

/** Each snake's colours, and the dashes down its back that tell it apart without them. */
const COATS = [
  { name: 'snake', dashes: [1, 99], width: 20, cap: 'round' },
  { name: 'second', dashes: [16, 34], width: 58, cap: 'butt' },
  { name: 'third', dashes: [], width: 16, cap: 'round' },
  { name: 'fourth', dashes: [34, 66], width: 34, cap: 'butt' },
];

/** @param {Point} place */
const scaled = ({ x, y }) => ({ x: x * 100, y: y * 100 });

/** @param {Pen} pen */
export function drawApple(pen) {
  oval(pen, 'shadow', 0, 36, 28, 8);
  shape(pen, 'berry', APPLE);
  line(pen, 'outline', 6, 'M0-22Q0-34-5-42');
  shape(pen, 'snake-deep', 'M3-30Q8-50 28-44Q22-26 3-30Z');
  line(pen, 'cat-cream', 6, 'M-26-2Q-25-13-17-15');
}

/**
 * Splits a snake into its even trunk and short, narrowing pieces of tail.
 * @param {Point[][]} strands
 */
function taper(strands) {
  const trunk = strands.map((strand) => [...strand]);
  const length = Math.min(
    TAPER,
    strands.reduce((links, strand) => links + strand.length - 1, -1),
  );
  /** @type {{ from: Point, to: Point, girth: number }[]} */
  const tail = [];
  for (let done = 0; done < length && trunk.length > 0; ) {
    const strand = trunk[trunk.length - 1];
    const [to, from] = strand.slice(-2);
    if (!from) {
      trunk.pop();
      continue;
    }
    const gap = Math.hypot(to.x - from.x, to.y - from.y);
    const share = Math.min(1, 0.25 / gap);
    const next = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    tail.push({ from, to: next, girth: GIRTH * (0.5 + 0.5 * Math.sqrt(done / length)) });
    strand.pop();
    if (share < 1) strand.push(next);
    done += gap * share;
  }
  return { trunk, tail };
}

/**
 * @param {Pen} pen
 * @param {Point[][]} strands
 */
function trace(pen, strands) {
  pen.beginPath();
  for (const strand of strands) {
    strand.forEach(({ x, y }, index) => {
      const [before, after] = [strand[index - 1], strand[index + 1]];
      // Only corners are traced: a long snake is mostly straight.
      if (!before) pen.moveTo(x * 100, y * 100);
      else if (!after || (before.x !== after.x && before.y !== after.y)) pen.lineTo(x * 100, y * 100);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {SnakePose} pose
 */
function drawHead(pen, at, { heading, apple, dazed, flinch = 0, coat = 0 }) {
  const { name } = COATS[coat];
  const toApple = apple ? Math.atan2(apple.y - at.y, apple.x - at.x) - heading : 0;
  const nearness = apple && !dazed ? Math.max(0, 1 - Math.hypot(apple.x - at.x, apple.y - at.y) / 2.4) : 0;
  figure(pen, scaled(at), 100, () => {
    pen.rotate(heading);
    pen.scale(1 - 0.18 * flinch, 1 + 0.2 * flinch);
    if (!dazed) line(pen, 'berry', 6, 'M44 0H62L70-7M62 0L70 7');
    oval(pen, `${name}-side`, 0, 4, 51, 46);
    oval(pen, `${name}-skin`, 0, 0, 51, 46);
    oval(pen, 'berry-deep', 33, 0, 20 * nearness, 36 * nearness);
    mirrored(pen, (side) => {
      // Mirrored across the line of travel rather than the vertical.
      pen.scale(side, side);
      oval(pen, `${name}-skin`, -6, 27, 25);
      oval(pen, 'white', -5, 27, 19);
      if (dazed) line(pen, 'mine', 6, 'M-13 19L3 35M3 19L-13 35');
      else if (flinch > 0.2) line(pen, 'mine', 6, 'M-14 36L-5 18L4 36');
      else oval(pen, 'mine', -5 + 7 * Math.cos(toApple), 27 + 7 * side * Math.sin(toApple), 10);
    });
  });
}

/**
 * @param {Pen} pen
 * @param {SnakePose} pose
 */
export function drawSnake(pen, pose) {
  const { trunk, tail } = taper(pose.strands);
  const { name, dashes, width, cap } = COATS[pose.coat ?? 0];
  for (const [colour, drop] of /** @type {const} */ ([
    [`${name}-side`, 9],
    [`${name}-skin`, 0],
  ])) {
    figure(pen, { x: 0, y: drop }, 100, () => {
      trace(pen, trunk);
      line(pen, colour, GIRTH);
      for (const { from, to, girth } of tail) {
        trace(pen, [[from, to]]);
        line(pen, colour, girth);
      }
      for (const { x, y, swell } of pose.gulps ?? [])
        oval(pen, colour, x * 100, y * 100, GIRTH / 2 + 15 * swell);
    });
  }
  trace(pen, pose.strands);
  pen.setLineDash(dashes);
  Object.assign(pen, {
    lineDashOffset: 20,
    lineWidth: width,
    lineCap: cap,
    strokeStyle: token(`${name}-spot`),
  });
  pen.stroke();
  pen.setLineDash([]);
  drawHead(pen, pose.strands[0][0], pose);
  if (pose.headEcho) drawHead(pen, pose.headEcho, pose);
}

/**
 * @param {Pen} pen
 * @param {SnakePose} pose
 * @param {boolean} isOver its run has ended, and it lies where it stopped
 */
export function drawGhost(pen, { strands, heading }, isOver) {
  const [head] = strands[0];
  pen.globalAlpha = isOver ? 0.18 : 0.42;
  trace(pen, [...strands, [head, { x: head.x + 0.01, y: head.y }]]);
  line(pen, 'number-4', GIRTH);
  figure(pen, scaled(head), 100, () => {
    pen.globalAlpha *= 2;
    pen.rotate(heading);
    for (const side of [-1, 1]) oval(pen, 'white', 4, 18 * side, 12);
  });
  pen.globalAlpha = 1;
}

/**
 * The pilot's planned route.
 * @param {Pen} pen
 * @param {Point[][]} strands
 */
export function drawRoute(pen, strands) {
  trace(pen, strands);
  line(pen, 'gold', 18);
}

/**
 * A star on whatever was hit.
 * @param {Pen} pen
 * @param {Point} head
 * @param {number} heading radians
 * @param {number} burst from 0 to 1
 */
export function drawImpact(pen, head, heading, burst) {
  const star = 'M0-50L13-22L43-27L25 0L43 27L13 22L0 50L-13 22L-43 27L-25 0L-43-27L-13-22Z';
  const at = { x: head.x + 0.72 * Math.cos(heading), y: head.y + 0.72 * Math.sin(heading) };
  figure(pen, scaled(at), 85 + 105 * burst, () => {
    line(pen, 'berry', 16, star);
    shape(pen, 'gold', star);
  });
}

/** Both ends of a portal bear the same sign. */
const PORTAL_SIGNS = ['M0-24L24 0L0 24L-24 0Z', 'M0-24L22 16H-22Z', 'M-17-17H17V17H-17Z', 'M-24-7H24V7H-24Z'];

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} pair which portal of the board it is an end of
 */
export function drawPortal(pen, at, pair) {
  figure(pen, scaled(at), 100, () => {
    oval(pen, `number-${[1, 4, 6, 5][pair]}`, 0, 0, 58);
    oval(pen, 'mine', 0, 0, 42);
    shape(pen, 'white', PORTAL_SIGNS[pair]);
  });
}

/**
 * Says whose snake this is, from the side of its head that faces the middle of the board.
 * @param {Pen} pen
 * @param {Point} head
 * @param {number} side 1 for below, and -1 for above
 * @param {string} text
 */
export function drawTag(pen, { x, y }, side, text) {
  drawText(pen, 'ink', text, 90, x * 100, (y + 1.25 * side) * 100);
}
