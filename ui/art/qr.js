import { svg } from '../kit/dom.js';

/** Scanners need this many light modules around the code. */
const QUIET = 4;

/**
 * In whole pixels, so that it stays sharp.
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} rows of `#` and `.`
 * @param {{ x: number, y: number, side: number }} square
 */
export function drawQr(pen, rows, { x, y, side }) {
  const size = Math.max(1, Math.floor(side / (rows.length + 2 * QUIET)));
  const margin = Math.floor((side - size * rows.length) / 2);
  pen.fillStyle = '#fff';
  pen.fillRect(x, y, side, side);
  pen.fillStyle = '#000';
  rows.forEach((row, down) => {
    for (const { 0: run, index } of row.matchAll(/#+/g))
      pen.fillRect(x + margin + index * size, y + margin + down * size, run.length * size, size);
  });
}

/**
 * Dark on light in every theme, which is what cameras read best.
 * @param {string[]} rows of `#` and `.`
 * @param {string} label
 */
export function qrPicture(rows, label) {
  const side = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const viewBox = `${-QUIET} ${-QUIET} ${side} ${side}`;
  return svg(
    'svg',
    { class: 'qr', viewBox, role: 'img', 'aria-label': label },
    svg('path', { d: runs.join('') }),
  );
}
