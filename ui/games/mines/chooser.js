/** @import { MinesOptions, Preset, Setup } from '../../engine/types.js' */

import { translator } from '../../kit/language.js';
import { card } from './card.js';

const t = translator('mines');

/** @param {Preset<MinesOptions>[]} presets */
export const bySize = (presets) =>
  [...presets].sort(({ options: a }, { options: b }) => a.rows * a.cols - b.rows * b.cols);

/**
 * @param {Setup<MinesOptions>} setup
 * @returns {import('../../app/game.js').Chooser}
 */
export function chooser({ presets, options: offered, scene }) {
  const boards = bySize(presets).map(({ id, options }) => [
    id,
    { label: card.presetName(id), picture: card.preview(options) },
  ]);
  return {
    fields: [
      { kind: 'pictures', name: 'board', label: t('board'), choices: Object.fromEntries(boards) },
      {
        kind: 'choice',
        name: 'grade',
        label: t('grade'),
        choices: { any: t('any'), easy: t('easy'), tricky: t('tricky'), hard: t('hard') },
        when: ({ noGuess }) => noGuess,
      },
      { kind: 'switch', name: 'noGuess', label: t('noGuess'), note: t('noGuessNote') },
    ],
    values: { ...offered, board: (!scene?.daily && scene?.preset) || presets[0].id },
    read: ({ board, grade, noGuess }) => ({ preset: board, modes: { grade, noGuess } }),
  };
}
