/** @import { MinesOptions, MinesView } from '../../engine/types.js' */
/** @import { Guide } from '../../app/game.js' */

import { sameCell } from '../../board/cells.js';
import { byInput, hasMouseOrKeys } from '../../kit/input.js';
import { sentences, translator } from '../../kit/language.js';
import { isDug } from './field.js';
import { howToDig, howToFlag, inGame } from './gestures.js';
import { chapterTip, opensChapter } from './journey.js';
import { twistName, twistRule, twistsOf } from './twists.js';

const name = translator('mines');
const other = translator('mines.other');
const t = translator('mines.guide');

/**
 * Whether a cell has been dug. The count of moves includes flags, so it cannot say.
 * @param {MinesView} view
 */
export const hasDug = ({ cells }) => cells.some(isDug);

/**
 * The line under a field that is not classic.
 * @param {import('../../engine/types.js').Scene<MinesOptions, MinesView>} scene
 */
export function fieldStatus({ view, options, moves }) {
  const [twists, slip] = [twistsOf(options), view.field?.mistakes.at(-1)];
  if (slip && sameCell(slip, view.last)) return other('slipped');
  if (options.level && opensChapter(options)) return chapterTip(options.level);
  const light = other(byInput('light'));
  if (twists.length > 2) return sentences(other('mixed', { list: twists.map(twistName).join(' · ') }), light);
  const rules = twists.length > 0 ? twists.map(twistRule) : [other('proveIt')];
  return sentences(...rules, moves < 2 && twists.length === 1 && light);
}

/** @type {Guide<MinesOptions, MinesView>} */
export const guide = {
  tip({ view, options }, mode) {
    if (view.field) return null;
    if (!hasDug(view)) return options.imported ? null : sentences(howToDig(inGame(mode)), t('first'));
    if (view.minesLeft !== options.mines) return t(byInput('third'));
    return sentences(t('second'), howToFlag(inGame(mode)));
  },
  rules: ({ view, options }, mode) => [
    view.field
      ? sentences(other('goal'), ...twistsOf(options).map(twistRule), other(byInput('light')))
      : t('goal'),
    ...(options.level ? [other('stars')] : []),
    sentences(
      howToDig(inGame(mode)),
      howToFlag(inGame(mode)),
      t('modes'),
      options.clues !== 'liar' && name(byInput('howToChord')),
    ),
    t('fair'),
    ...(hasMouseOrKeys() ? [t('mouse')] : []),
  ],
  keys: (_, mode) => [
    ['← ↑ ↓ →', t('move')],
    ['Enter', name(inGame(mode).tap === 'flag' ? 'flag' : 'dig')],
    ['F', name('flag')],
    ['H', name('hint')],
    ['O', name('odds')],
    ['A', name('auto')],
    ['Z', name('zoom')],
  ],
};
