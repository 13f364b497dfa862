// The form for a board of the player's own size and rules.

/** @import { AnyGame } from '../../app/game.js' */

import { explain } from '../../app/errors.js';
import { start } from '../../app/start.js';
import { asAppError } from '../../engine/client.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el, fill, setText } from '../../kit/dom.js';
import { formRows, readForm } from '../../kit/form.js';
import { translator } from '../../kit/language.js';

const t = translator('common');

/**
 * @param {AnyGame} game
 * @param {Record<string, unknown>} values at first
 * @param {number | null} seed of the board on the table
 * @param {() => object} chosenModes
 */
export function customForm(game, values, seed, chosenModes) {
  const fields = game.fields();
  const problem = el('p', { class: 'form-error', role: 'alert' });
  const remedies = el('div', { class: 'actions' });
  const showsSeed = fields.some((field) => field.name === 'seed');
  const form = el(
    'form',
    {},
    el('div', { class: 'columns' }, ...formRows(fields, values)),
    showsSeed && el('p', { class: 'form-note' }, t('seedIs', { seed: `${seed}` })),
    problem,
    remedies,
    el('button', { class: 'button primary', 'data-action': 'start' }, t('start')),
  );
  /** @type {(message: string, ...offers: HTMLElement[]) => void} */
  const refuse = (message, ...offers) => {
    setText(problem, message);
    fill(remedies, ...offers);
    form.lastElementChild?.scrollIntoView({ block: 'nearest' });
  };
  /** @type {(options: unknown, seed?: number) => Promise<void>} */
  const tryOptions = oneAtATime((options, seed) =>
    start(game.id, { type: 'new', options, seed }).catch((thrown) => {
      const error = asAppError(thrown);
      const offers = (game.remedies?.(error, options) ?? []).map((offer) =>
        button({ action: 'remedy', label: offer.label }, () => tryOptions(offer.options, offer.seed ?? seed)),
      );
      refuse(explain(error), ...offers);
    }),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      const { seed, ...options } = readForm(form, fields);
      tryOptions({ ...options, ...chosenModes() }, typeof seed === 'number' ? seed : undefined);
    } catch (thrown) {
      refuse(/** @type {RangeError} */ (thrown).message);
    }
  });
  return form;
}
