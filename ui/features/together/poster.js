// The picture of a result, for posting. It shows nothing of the board.

/** @import { AnyGame, AnyScene } from '../../app/game.js' */
/** @import { Pen } from '../../board/paint.js' */

import { figureOf } from '../../app/sides.js';
import { drawQr } from '../../art/qr.js';
import { drawScenery } from '../../art/scenery.js';
import { drawText, figure, line, oval, roundedBox, STAR, shape } from '../../board/paint.js';
import { boardName } from '../../games/names.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { token } from '../../kit/theme.js';

const common = translator('common');
const t = translator('together');

export const POSTER = { width: 720, height: 1120 };
const PICTURE = { x: 24, y: 24, width: 672, height: 590 };
/** A code of 61 modules gets five pixels for each. */
const QR = { x: 351, y: 751, side: 345 };
const COLUMN = { middle: 186, width: 290 };
const TITLES = 4;

/**
 * The same game always gets the same title.
 * @param {AnyGame} game
 * @param {string} id of the game in the history
 * @param {AnyScene} scene
 */
export function titleOf(game, id, { ending, assisted, options }) {
  const sum = [...id].reduce((sum, digit) => sum + digit.charCodeAt(0), 0);
  const index = /** @type {1 | 2 | 3 | 4} */ (1 + (sum % TITLES));
  if (assisted && ending?.score) return t(`helpedTitle${index}`);
  if (game.together?.isDuel(options)) return t(`${ending?.outcome === 'won' ? 'won' : 'lost'}Title${index}`);
  return game.title(`${ending?.medal ?? ending?.merit ?? 'none'}${index}`);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} text
 * @param {{ size: number, y: number, middle?: number, width?: number }} place it is made smaller to fit the width
 */
function write(pen, colour, text, { size, y, middle = POSTER.width / 2, width = PICTURE.width - 32 }) {
  pen.font = `800 20px ${token('font')}`;
  drawText(pen, colour, text, Math.min(size, (20 * width) / pen.measureText(text).width), middle, y);
}

/**
 * The stars of a level, or the medal of a daily board.
 * @param {Pen} pen
 * @param {AnyScene['ending']} ending
 */
function drawPrize(pen, ending) {
  const { medal, stars = 0 } = ending ?? {};
  if (medal) {
    shape(pen, 'berry', 'M-34-52H-8L0-34L8-52H34L14-12H-14Z');
    oval(pen, medal, 0, 8, 38);
    line(pen, 'outline', 4);
    drawText(pen, 'outline', String(['gold', 'silver', 'bronze'].indexOf(medal) + 1), 46, 0, 8);
  }
  for (let star = 0; star < (stars ?? 0); star++) {
    figure(pen, { x: (star - ((stars ?? 0) - 1) / 2) * 84, y: 10 }, 140, () => {
      line(pen, 'outline', 7, STAR);
      shape(pen, 'gold', STAR);
    });
  }
}

/**
 * @param {AnyGame} game
 * @param {AnyScene} scene
 * @param {{ title: string, name: string, qr: string[] | null }} parts
 */
export function drawPoster(game, scene, { title, name, qr }) {
  const canvas = el('canvas', POSTER);
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  const { ending, options, assisted } = scene;
  roundedBox(pen, 'card', { x: 0, y: 0, ...POSTER }, 0);
  roundedBox(pen, `${game.id}-wash`, PICTURE, 40);
  drawScenery(pen, game.place(scene), { x: 36, y: 96, width: 648, height: 510 }, 84);
  write(pen, `${game.id}-text`, `${common('appName')} · ${game.name()}`, { size: 32, y: 66 });
  figure(pen, { x: POSTER.width / 2, y: 345 }, 150, () => game.drawPoster(pen, scene));
  write(pen, 'ink', title, { size: 68, y: 682 });

  const column = qr ? COLUMN : { middle: POSTER.width / 2, width: PICTURE.width };
  const about = [name, boardName(game, scene), assisted && t('helped')].filter(Boolean).join(' · ');
  figure(pen, { x: column.middle, y: 812 }, 100, () => drawPrize(pen, ending));
  const lift = ending?.medal || ending?.stars ? 0 : 44;
  const result =
    (ending?.score && game.verdict({ ...scene, ending }).figure) ||
    figureOf(game, options, { score: ending?.score ?? null, cleared: ending?.cleared });
  write(pen, `${game.id}-text`, result, { size: 92, y: 916 - lift, ...column });
  write(pen, 'ink-soft', about, { size: 28, y: 990 - lift, ...column });
  if (qr) {
    write(pen, 'ink', t('scanToBeat'), { size: 32, y: 1052 - lift, ...column });
    drawQr(pen, qr, QR);
  }
  return canvas;
}
