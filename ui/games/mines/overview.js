/** @import { Camera } from './camera.js' */
import { keepDrawn } from '../../board/lost-pictures.js';
import { button } from '../../kit/button.js';
import { el, fill } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { token } from '../../kit/theme.js';

const t = translator('mines');

/** @param {string} symbol */
const colourOf = (symbol) => (symbol === '.' ? 'cover' : /[F!*X]/.test(symbol) ? 'berry' : 'dug');

/**
 * A large minefield in small, a pixel to a cell, with a frame round the part in view. It is also the button
 * that zooms out and in.
 * @param {Camera} camera
 * @param {() => void} onPress
 */
export function overview(camera, onPress) {
  const [canvas, frame] = [el('canvas', { 'aria-hidden': 'true' }), el('i')];
  const field = el('span', {}, canvas, frame);
  const element = fill(
    button({ action: 'zoom', label: t('overview'), look: 'round', shortcut: 'Z' }, onPress),
    field,
  );
  element.classList.add('overview');

  /** @param {string[]} cells */
  function draw(cells) {
    const [rows, cols] = [cells.length, cells[0].length];
    const [width, height] = camera.turned ? [rows, cols] : [cols, rows];
    if (element.hidden) return;
    const longest = Math.max(width, height);
    Object.assign(field.style, { width: `${width / longest}em`, height: `${height / longest}em` });
    keepDrawn(Object.assign(canvas, { width, height }), (pen) => {
      if (camera.turned) pen.transform(0, 1, -1, 0, rows, 0);
      cells.forEach((text, row) => {
        for (const { 0: run, index } of text.matchAll(/\.+|[F!*X]+|[^.F!*X]+/g)) {
          pen.fillStyle = token(colourOf(run[0]));
          pen.fillRect(index, row, run.length, 1);
        }
      });
    });
  }

  /** @param {{ width: number, height: number }} stage */
  function follow(stage) {
    const { x, y, width, height } = camera.area;
    const gaps = [
      -y / height,
      (x + width - stage.width) / width,
      (y + height - stage.height) / height,
      -x / width,
    ];
    frame.style.inset = gaps.map((share) => `${100 * Math.max(0, share)}%`).join(' ');
  }

  return { element, draw, follow };
}
