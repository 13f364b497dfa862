/** @import { MinesAction, MinesAnswer, MinesOptions, MinesQuestion, MinesView } from '../../engine/types.js' */
/** @import { GameUi } from '../../app/game.js' */

import { figure, roundedBox } from '../../board/paint.js';
import { byInput } from '../../kit/input.js';
import { formatPercent, sentences, translator } from '../../kit/language.js';
import { badges } from './badges.js';
import { card, clock, drawNine } from './card.js';
import { chooser } from './chooser.js';
import { controlsForm } from './controls.js';
import { expertButtons, exportButtons } from './files.js';
import { howToDig, howToFlag, inGame } from './gestures.js';
import { guide, hasDug } from './guide.js';
import { LADDER_PLACES, ladderPage } from './ladder.js';
import { learning } from './learning.js';
import { mount } from './play.js';
import { mountReplay } from './replay.js';
import { describeSymbol } from './symbols.js';
import { drawFlag } from './tiles.js';

const t = translator('mines');

/** @type {GameUi<MinesOptions, MinesView, MinesAction, MinesQuestion, MinesAnswer>} */
export const game = {
  ...card,
  guide,
  mount,
  mountReplay,
  badges,
  learning,
  scoreName: () => t('scoreName'),
  place: () => 'beach',

  chooser,
  journey: { places: LADDER_PLACES, page: ladderPage },
  title: translator('mines.titles'),
  drawPoster: (pen, { ending }) => drawNine(pen, ending?.outcome === 'won' ? 'F2F242F2F' : '1111X1111'),
  look: {
    part: 'field',
    draw(pen, id) {
      for (const x of [-40, 2])
        for (const y of [-40, 2]) roundedBox(pen, id ?? 'mines', { x, y, width: 38, height: 38 }, 8);
      figure(pen, { x: 21, y: -20 }, 44, () => drawFlag(pen));
    },
  },
  describe: (options) => t('summary', options),
  effects(before, after) {
    const [was, is] = [before, after].map(({ cells }) => cells.join('').replace(/[.F]/g, '').length);
    return [was === is ? 'flag' : 'dig'];
  },

  timed: true,
  live: {
    note: () => t('liveNote'),
    handicap: () => t('liveHandicap'),
    status: (scene, _, mode) => game.status(scene, mode),
    stats: (scene) => game.stats(scene).slice(0, 1),
  },
  extras: expertButtons,
  exports: exportButtons,
  settingsForm: controlsForm,

  remedies(error, options) {
    if (error.kind !== 'noLogicalBoard') return [];
    const { nearest } = error;
    const fair = nearest
      ? [{ label: t(nearest.mines === options.mines ? 'anyGrade' : 'fewerMines', nearest), options: nearest }]
      : [];
    return [...fair, { label: t('allowGuessing'), options: { ...options, noGuess: false } }];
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

  status({ view, options }, mode) {
    const gestures = inGame(mode);
    const otherDig = gestures.tap !== 'dig' && howToDig(gestures);
    if (!hasDug(view)) return sentences(t(options.imported ? 'beginImported' : 'begin'), otherDig);
    if (view.minesLeft !== options.mines) return t(byInput('howToChord'));
    return sentences(howToFlag(gestures), otherDig);
  },

  announce({ view: { cells, last } }) {
    if (!last) return '';
    const [row, col] = last;
    const n = cells.join('').split('.').length - 1;
    return t('lastMove', { row: row + 1, col: col + 1, label: describeSymbol(cells[row][col]).label, n });
  },

  verdict({ ending, options }) {
    if (ending?.outcome === 'won') return { title: t('won') };
    return {
      title: t(options.race ? 'outraced' : 'lost'),
      detail: options.race ? '' : t('lostDetail'),
      figure: formatPercent((ending?.cleared ?? 0) / 100),
    };
  },
};
