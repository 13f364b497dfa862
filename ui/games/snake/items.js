// What the twists put on the lawn, on cells 100 wide. Each has a shape of its own as well as a colour.

/** @import { Pen } from '../../board/paint.js' */
/** @import { Cell, SnakeItems } from '../../engine/types.js' */
import { figure, line, mirrored, oval, roundedBox, STAR, shape } from '../../board/paint.js';
import { APPLE } from './sprite.js';

/** @param {Pen} pen */
export function drawBrick(pen) {
  roundedBox(pen, 'outline', { x: -47, y: -47, width: 94, height: 94 }, 12);
  roundedBox(pen, 'cat', { x: -42, y: -42, width: 84, height: 84 }, 8);
  line(pen, 'outline', 5, 'M-42-14H42M-42 14H42M0-42V-14M-21-14V14M21-14V14M0 14V42');
}

/** @param {Pen} pen */
export function drawToadstool(pen) {
  const [stem, cap] = ['M-13 0H13L18 42H-18Z', 'M-46 6A46 48 0 0 1 46 6Z'];
  for (const part of [stem, cap]) line(pen, 'outline', 8, part);
  shape(pen, 'cat-cream', stem);
  shape(pen, 'plum', cap);
  line(pen, 'white', 8, 'M-12-30L12-6M12-30L-12-6');
}

/** @param {Pen} pen */
export function drawKey(pen) {
  const key = 'M-6 0A17 17 0 1 0-40 0A17 17 0 1 0-6 0H42V18M24 0V15';
  pen.rotate(-0.6);
  line(pen, 'outline', 21, key);
  line(pen, 'gold', 11, key);
}

/** It goes over the food. @param {Pen} pen */
export function drawPadlock(pen) {
  const bow = 'M-15 2V-12A15 15 0 0 1 15-12V2';
  line(pen, 'white', 18, bow);
  line(pen, 'outline', 9, bow);
  roundedBox(pen, 'white', { x: -31, y: -5, width: 62, height: 48 }, 12);
  roundedBox(pen, 'outline', { x: -26, y: 0, width: 52, height: 38 }, 8);
  oval(pen, 'gold', 0, 19, 8);
}

/** @param {Pen} pen */
export function drawMouse(pen) {
  mirrored(pen, () => {
    oval(pen, 'outline', 27, -20, 23);
    oval(pen, 'cat-pink', 27, -20, 17);
  });
  oval(pen, 'outline', 0, 8, 35, 33);
  oval(pen, 'white', 0, 8, 30, 28);
  mirrored(pen, () => {
    oval(pen, 'outline', 12, 2, 5);
    line(pen, 'outline', 3, 'M16 20L44 16M16 25L42 32');
  });
  oval(pen, 'berry', 0, 21, 7, 6);
}

/**
 * @param {Pen} pen
 * @param {number} left the share of its time
 */
export function drawGolden(pen, left) {
  pen.beginPath();
  pen.arc(0, 2, 58, -Math.PI / 2, 2 * Math.PI * left - Math.PI / 2);
  line(pen, 'ink', 10);
  line(pen, 'outline', 7, APPLE);
  shape(pen, 'gold', APPLE);
  figure(pen, { x: 0, y: 6 }, 85, () => shape(pen, 'white', STAR));
}

/** On the end that will lead after the next apple. @param {Pen} pen */
export function drawFlipSign(pen) {
  oval(pen, 'outline', 0, 0, 38);
  line(pen, 'white', 7, 'M-20-10H20L10-20M20 10H-20L-10 20');
}

/**
 * @param {Pen} pen
 * @param {Cell} cell
 * @param {() => void} draw
 */
export const drawAt = (pen, [row, col], draw, scale = 1) =>
  figure(pen, { x: col * 100, y: row * 100 }, 100 * scale, draw);

/**
 * All but the food.
 * @param {Pen} pen
 * @param {SnakeItems} items
 */
export function drawItems(pen, { bricks, toadstools, locks }) {
  for (const cell of bricks) drawAt(pen, cell, () => drawBrick(pen));
  for (const cell of toadstools) drawAt(pen, cell, () => drawToadstool(pen), 1.05);
  for (const { key } of locks) if (key) drawAt(pen, key, () => drawKey(pen), 1.15);
}
