/** @import { Preset } from '../engine/types.js' */
/** @import { AnyGame } from '../games/game.js' */
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';

const t = translator('common');

/**
 * @param {AnyGame} game
 * @param {Preset<object>} preset
 * @param {boolean} isCurrent
 * @param {(options: object) => void} choose
 */
function presetButton(game, preset, isCurrent, choose) {
  const { id, options, locked, best } = preset;
  const look = game.groupOf?.(preset);
  const record = best !== null && t('bestIs', { score: game.formatScore(best) });
  const note = locked ? t('locked') : look ? record || look.note : game.describe(options);
  const element = el(
    'button',
    {
      class: 'preset',
      type: 'button',
      'data-preset': id,
      'aria-current': isCurrent && 'true',
      disabled: locked,
    },
    look?.picture,
    locked && icon('lock'),
    el('strong', {}, look?.label ?? game.presetName(id)),
    note && el('small', {}, note),
  );
  element.addEventListener('click', () => choose(options));
  return element;
}

/**
 * The presets, each one tap from a game, under a heading where the game groups them.
 * @param {AnyGame} game
 * @param {Preset<object>[]} presets
 * @param {string | null} current
 * @param {(options: object) => void} choose
 */
export function presetGroups(game, presets, current, choose) {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const preset of presets) {
    const heading = game.groupOf?.(preset)?.heading ?? '';
    const group =
      groups.get(heading) ??
      el('section', { class: heading ? 'presets grouped' : 'presets' }, heading && el('h3', {}, heading));
    group.append(presetButton(game, preset, preset.id === current, choose));
    groups.set(heading, group);
  }
  return [...groups.values()];
}
