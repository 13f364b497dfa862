/** @import { AnyGame, AnyScene } from '../../app/game.js' */
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';

const t = translator('common');

/**
 * @param {AnyGame} game
 * @param {AnyScene} scene
 * @param {string} [mode] the board's
 */
export function keyList(game, scene, mode) {
  const undoing = game.realTime
    ? []
    : [
        ['Ctrl+Z', t('undo')],
        ['Ctrl+Y', t('redo')],
      ];
  const keys = [
    ...game.guide.keys(scene, mode),
    ...undoing,
    ['L', translator('ways')('journey')],
    ['R', t('restart')],
    ['N, F2', t('newGame')],
    ['M', t('menu')],
    ['Esc', t('leave')],
  ];
  return el(
    'dl',
    { class: 'keys' },
    ...keys.flatMap(([key, does]) => [el('dt', {}, el('kbd', {}, key)), el('dd', {}, does)]),
  );
}
