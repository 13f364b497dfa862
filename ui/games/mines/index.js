/** @import { MinesAction, MinesOptions, MinesView } from '../../engine/types.js' */
/** @import { GameUi } from '../game.js' */
import { figure, slab } from '../../board/paint.js';
import { MinesBoard } from './board.js';
import { t } from './strings.js';
import { drawTile } from './tiles.js';

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} ms */
const exactTime = (ms) =>
  ms < 60_000 ? t('seconds', { n: (Math.floor(ms / 100) / 10).toFixed(1) }) : clock(ms);

/** @type {GameUi<MinesOptions, MinesView, MinesAction>} */
export const mines = {
  id: 'mines',
  name: () => t('name'),
  tagline: () => t('tagline'),
  presetName: (id) => t(/** @type {'starter'} */ (id)),
  describe: (options) => t('summary', options),
  formatScore: exactTime,
  isFelt: (before, after) => before.minesLeft !== after.minesLeft,
  mount: (session) => new MinesBoard(session),

  drawCard(pen) {
    pen.rotate(-0.08);
    slab(pen, 'card', { x: -120, y: -120, width: 240, height: 240 }, 26);
    [...'1F.12.01F'].forEach((symbol, index) => {
      const centre = { x: ((index % 3) - 1) * 74, y: (Math.floor(index / 3) - 1) * 74 };
      figure(pen, centre, 74, () => drawTile(pen, symbol));
    });
  },

  fields: () => [
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'mines', label: t('mines'), step: 1 },
    { kind: 'switch', name: 'opening', label: t('opening'), note: t('openingNote') },
    { kind: 'switch', name: 'winByFlags', label: t('winByFlags'), note: t('winByFlagsNote') },
  ],

  stats: ({ view, elapsedMs }) => [
    { id: 'mines', label: t('mines'), value: String(view.minesLeft) },
    { id: 'time', label: t('time'), value: clock(elapsedMs) },
  ],

  status({ view, options, moves }) {
    if (moves === 0) return t('begin');
    return t(view.minesLeft === options.mines ? 'howToFlag' : 'howToChord');
  },

  verdict({ ending, options, elapsedMs }) {
    const outcome = ending?.outcome ?? 'lost';
    return { title: t(outcome), detail: t(`${outcome}Detail`, { ...options, time: exactTime(elapsedMs) }) };
  },
};
