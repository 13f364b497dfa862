/** @import { Box, Point } from './paint.js' */

/**
 * @param {Point} centre
 * @param {number} reach
 * @returns {Box}
 */
export const around = ({ x, y }, reach) => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export const widened = ({ x, y, width, height }, margin) => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/**
 * The smallest box that contains both.
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export const holds = (outer, { x, y, width, height }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

/**
 * Adds a box to a list in which none overlap, merging it with each one that it overlaps.
 * @param {Box[]} boxes
 * @param {Box} box
 * @returns {Box[]}
 */
export function mergeBox(boxes, box) {
  const touched = boxes.find((other) => overlap(other, box));
  const others = boxes.filter((other) => other !== touched);
  return touched ? mergeBox(others, union(touched, box)) : [...boxes, box];
}
