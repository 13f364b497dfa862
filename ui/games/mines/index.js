/** @import { MinesAction, MinesAnswer, MinesOptions, MinesQuestion, MinesView } from '../../engine/types.js' */
/** @import { GameUi } from '../../app/game.js' */

import { figure, roundedBox } from '../../board/paint.js';
import { byInput } from '../../kit/input.js';
import { formatPercent, sentences, translator } from '../../kit/language.js';
import { badges } from './badges.js';
import { card, clock, drawNine } from './card.js';
import { chooser } from './chooser.js';
import { controlsForm } from './controls.js';
import { Field } from './field.js';
import { expertButtons, exportButtons } from './files.js';
import { howToDig, howToFlag, inGame } from './gestures.js';
import { fieldStatus, guide, hasDug } from './guide.js';
import { journey, levelVerdict, placeOfLevel } from './journey.js';
import { learning } from './learning.js';
import { mount } from './play.js';
import { mountReplay } from './replay.js';
import { describeCell } from './symbols.js';
import { drawFlag } from './tiles.js';
import { TWISTS, twistName, twistsOf } from './twists.js';

const t = translator('mines');
const other = translator('mines.other');

/** @type {GameUi<MinesOptions, MinesView, MinesAction, MinesQuestion, MinesAnswer>} */
export const game = {
  ...card,
  guide,
  mount,
  mountReplay,
  badges,
  learning,
  scoreName: () => t('scoreName'),
  place: ({ options: { level } }) => (level ? placeOfLevel(level) : 'beach'),

  chooser,
  journey,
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

  isTimed: ({ level }) => !level,
  live: {
    boards: () => ({
      label: t('liveBoard'),
      choices: { '': other('classic'), ...Object.fromEntries(TWISTS.map((it) => [it, twistName(it)])) },
    }),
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
    if (twistsOf(options).length > 0) return fair;
    return [...fair, { label: t('allowGuessing'), options: { ...options, noGuess: false } }];
  },

  fields: () => [
    { kind: 'number', name: 'rows', label: t('rows'), step: 1 },
    { kind: 'number', name: 'cols', label: t('cols'), step: 1 },
    { kind: 'number', name: 'mines', label: t('mines'), step: 1 },
    { kind: 'switch', name: 'opening', label: t('opening'), note: t('openingNote') },
    { kind: 'switch', name: 'winByFlags', label: t('winByFlags'), note: t('winByFlagsNote') },
  ],

  stats: ({ view, elapsedMs, options }) => [
    { id: 'mines', label: t('mines'), value: String(view.minesLeft) },
    options.level
      ? { id: 'mistakes', label: other('mistakesLabel'), value: String(view.field?.mistakes.length) }
      : { id: 'time', label: t('time'), value: clock(elapsedMs) },
  ],

  status(scene, mode) {
    const { view, options } = scene;
    const gestures = inGame(mode);
    const otherDig = gestures.tap !== 'dig' && howToDig(gestures);
    if (!hasDug(view)) return sentences(t(options.imported ? 'beginImported' : 'begin'), otherDig);
    if (view.field) return fieldStatus(scene);
    if (view.minesLeft !== options.mines) return t(byInput('howToChord'));
    return sentences(howToFlag(gestures), otherDig);
  },

  announce({ view }) {
    const { cells, last } = view;
    if (!last) return '';
    const [row, col] = last;
    const n = cells.join('').split('.').length - 1;
    return t('lastMove', {
      row: row + 1,
      col: col + 1,
      label: describeCell(new Field(view), cells, last).label,
      n,
    });
  },

  verdict(scene) {
    const { ending, options } = scene;
    if (ending?.outcome === 'won') return options.level ? levelVerdict(scene) : { title: t('won') };
    return {
      title: t(options.race ? 'outraced' : 'lost'),
      detail: options.race ? '' : t('lostDetail'),
      figure: formatPercent((ending?.cleared ?? 0) / 100),
    };
  },
};
