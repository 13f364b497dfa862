/** @import { Preset } from '../engine/types.js' */
/** @import { AnyGame } from '../games/game.js' */
import { el } from '../kit/dom.js';
import { translator } from '../kit/language.js';

const t = translator('common');

/**
 * The presets, each one tap from a game: pictures, and then a row for each board that comes in several speeds.
 * @param {AnyGame} game
 * @param {Preset<object>[]} presets
 * @param {string | null} current
 * @param {(options: object) => void} choose
 */
export function presetGroups(game, presets, current, choose) {
  const pictured = el('div', { class: 'presets' });
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  for (const preset of presets) {
    const { id, options, best } = preset;
    const group = game.groupOf?.(preset);
    if (group === 'journey') continue;
    const element = el(
      'button',
      { class: 'preset', type: 'button', 'data-preset': id, 'aria-current': id === current && 'true' },
      !group && game.preview(options),
      el('strong', {}, group?.label ?? game.presetName(id)),
      !group && el('small', {}, game.describe(options)),
      best !== null &&
        el('small', { class: 'best' }, t('bestIs', { score: game.formatScore(best, options) })),
    );
    element.addEventListener('click', () => choose(options));
    if (group && !rows.has(group.heading)) {
      const heading = el('h3', {}, game.preview(options), group.heading);
      rows.set(group.heading, el('section', { class: 'preset-row' }, heading));
    }
    (rows.get(group?.heading ?? '') ?? pictured).append(element);
  }
  return [pictured, rows.size > 0 && el('div', { class: 'preset-rows' }, ...rows.values())];
}
