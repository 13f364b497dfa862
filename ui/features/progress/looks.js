// The looks that stars and awards unlock. They change only colours.

import { changeSettings } from '../../app/settings.js';
/** @import { Look, LookPart } from '../../engine/types.js' */
import { stillPicture } from '../../art/picture.js';
import { GAMES } from '../../games/index.js';
import { lookName } from '../../games/rewards.js';
import { el } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';

const t = translator('looks');

/**
 * @param {LookPart} part
 * @param {string | null} id `null` is the default
 */
export const lookPicture = (part, id) =>
  stillPicture(72, (pen) => GAMES.find(({ look }) => look.part === part)?.look.draw(pen, id));

/**
 * @param {LookPart} part
 * @param {Look | null} look `null` is the default
 */
function swatch(part, look) {
  const isLocked = look !== null && !look.isUnlocked;
  const picture = el(
    'span',
    { class: 'swatch' },
    lookPicture(part, look?.id ?? null),
    isLocked && icon('lock'),
  );
  const checked = settings.looks?.[part] === look?.id;
  return el(
    'label',
    { class: 'look' },
    el('input', { type: 'radio', name: part, value: look?.id ?? '', checked, disabled: isLocked }),
    picture,
    el('small', {}, !look ? t('usual') : isLocked ? t(look.price, { n: look.need }) : lookName(look)),
  );
}

/** @param {Look[]} looks */
export function lookPicker(looks) {
  const rows = GAMES.map(({ look: { part } }) =>
    el(
      'div',
      { class: 'box looks', role: 'radiogroup', 'aria-label': t(part) },
      el('strong', {}, t(part)),
      ...[null, ...looks.filter((look) => look.part === part)].map((look) => swatch(part, look)),
    ),
  );
  const picker = el('div', { class: 'columns' }, ...rows);
  picker.addEventListener('change', ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    changeSettings({ looks: { ...settings.looks, [name]: value || undefined } });
  });
  return [el('h3', {}, t('title')), picker];
}
