import { button } from './button.js';
import { el } from './dom.js';
import { translator } from './language.js';

/**
 * @typedef {(values: Record<string, any>) => boolean} Condition on the values of a whole form
 * @typedef {{ name: string, label: string, note?: string, when?: Condition }} Named a field is hidden
 *   unless `when` holds
 * @typedef {{ label: string, picture: Element, note?: string, when?: Condition }} Pictured a choice is
 *   disabled unless `when` holds
 * @typedef {Named & { kind: 'pictures', choices: Record<string, Pictured>, many?: boolean, surprise?: string }} PicturesField
 *   with `many`, its value is a list; `surprise` labels a button that picks two or three
 * @typedef {Named & { kind: 'number', step?: number, blank?: string }} NumberField `blank` says
 *   what leaving it empty means; without a `step` it has no buttons
 * @typedef {Named & { kind: 'choice' | 'list', choices: Record<string, string | undefined> }} ChoiceField a list
 *   drops down, for more choices than fit a row
 * @typedef {Named & { kind: 'switch' }} SwitchField
 * @typedef {Named & { kind: 'text', blank: string, maxLength: number }} TextField
 * @typedef {Named & { kind: 'range' }} RangeField in per cent
 * @typedef {NumberField | RangeField | ChoiceField | SwitchField | TextField | PicturesField} FormField
 */

const t = translator('form');

const MAX_DIGITS = 9;

/** @param {string} typed */
const clean = (typed) => typed.normalize('NFKC').replace(/[\s,#]/g, '');

/** @param {Named} field */
const caption = ({ label, note }) => el('span', { class: 'caption' }, label, note && el('small', {}, note));

/**
 * @param {NumberField} field
 * @param {unknown} value
 */
function numberRow(field, value) {
  const { name, label, step, blank } = field;
  const input = el('input', { name, inputmode: 'numeric', autocomplete: 'off', placeholder: blank });
  input.setAttribute('aria-label', label);
  input.value = String(value ?? '');
  /** @param {number} by */
  const nudge = (by) => {
    const next = Math.max(0, (Number(clean(input.value)) || 0) + by);
    input.value = next === 0 && blank ? '' : String(next);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const controls = el('div', { class: 'stepper' }, input);
  if (step) {
    const look = 'round';
    controls.prepend(
      button({ action: 'less', label: t('less', field), icon: 'minus', look }, () => nudge(-step)),
    );
    controls.append(
      button({ action: 'more', label: t('more', field), icon: 'plus', look }, () => nudge(step)),
    );
  }
  return el('div', { class: 'field' }, caption(field), controls);
}

/**
 * A row of radio buttons.
 * @param {string} name
 * @param {ChoiceField['choices']} choices
 * @param {unknown} chosen
 */
export function segments(name, choices, chosen) {
  const options = Object.entries(choices).map(([value, text]) =>
    el(
      'label',
      {},
      el('input', { type: 'radio', name, value, checked: value === chosen }),
      el('span', {}, text),
    ),
  );
  return el('div', { class: 'segments' }, ...options);
}

/**
 * @param {ChoiceField} field
 * @param {unknown} chosen
 */
function choiceRow(field, chosen) {
  const attributes = { class: 'field stacked', role: 'radiogroup', 'aria-label': field.label };
  return el('div', attributes, caption(field), segments(field.name, field.choices, chosen));
}

/**
 * @param {ChoiceField} field
 * @param {unknown} chosen
 */
function listRow(field, chosen) {
  const options = Object.entries(field.choices).map(([value, text]) =>
    el('option', { value, selected: value === chosen }, text),
  );
  return el('label', { class: 'field' }, caption(field), el('select', { name: field.name }, ...options));
}

/**
 * @param {PicturesField} field
 * @param {unknown} chosen
 */
function picturesRow({ name, label, choices, many, surprise }, chosen) {
  const tiles = Object.entries(choices).map(([value, { label, picture }]) =>
    el(
      'label',
      {},
      el('input', {
        type: many ? 'checkbox' : 'radio',
        name,
        value,
        checked: [chosen].flat().includes(value),
      }),
      el('span', {}, picture, label),
    ),
  );
  function pickSome() {
    const boxes = tiles.map((tile) => /** @type {HTMLInputElement} */ (tile.firstElementChild));
    const unpicked = [...boxes];
    for (let more = 2 + Math.round(Math.random()); more > 0; more--)
      unpicked.splice(Math.floor(Math.random() * unpicked.length), 1);
    for (const box of boxes) box.checked = !unpicked.includes(box);
    boxes[0].dispatchEvent(new Event('change', { bubbles: true }));
  }
  const heading = caption({ name, label });
  if (surprise) heading.append(button({ action: 'surprise', label: surprise, look: 'quiet' }, pickSome));
  return el(
    'div',
    { class: 'field stacked', role: many ? 'group' : 'radiogroup', 'aria-label': label },
    heading,
    el('div', { class: 'pictures', 'data-count': tiles.length }, ...tiles),
  );
}

/**
 * @param {TextField} field
 * @param {unknown} value
 */
function textRow(field, value) {
  const { name, blank: placeholder, maxLength: maxlength } = field;
  const input = el('input', {
    name,
    placeholder,
    maxlength,
    autocomplete: 'off',
    value: String(value ?? ''),
  });
  return el('label', { class: 'field' }, caption(field), el('span', { class: 'stepper' }, input));
}

/**
 * @param {FormField[]} fields
 * @param {Record<string, unknown>} values
 */
export function formRows(fields, values) {
  return fields.map((field) => {
    const value = values[field.name];
    if (field.kind === 'number') return numberRow(field, value);
    if (field.kind === 'text') return textRow(field, value);
    if (field.kind === 'choice') return choiceRow(field, value);
    if (field.kind === 'list') return listRow(field, value);
    if (field.kind === 'pictures') return picturesRow(field, value);
    const control =
      field.kind === 'range'
        ? { type: 'range', step: 10, value: Number(value) }
        : { type: 'checkbox', role: 'switch', checked: value === true };
    return el('label', { class: 'field' }, caption(field), el('input', { name: field.name, ...control }));
  });
}

/**
 * Throws a `RangeError`, with a message for the player, at a number that cannot be read.
 * @param {HTMLFormElement} form
 * @param {FormField[]} fields
 * @returns {Record<string, unknown>}
 */
export function readForm(form, fields) {
  const data = new FormData(form);
  /** @param {FormField} field */
  const read = (field) => {
    if (field.kind === 'switch') return data.has(field.name);
    if (field.kind === 'pictures' && field.many) return data.getAll(field.name);
    if ('choices' in field) return data.get(field.name);
    if (field.kind === 'range') return Number(data.get(field.name));
    if (field.kind === 'text') return String(data.get(field.name)).trim() || null;
    const typed = clean(String(data.get(field.name)));
    if (typed === '' && field.blank) return null;
    if (!/^\d+$/.test(typed)) throw new RangeError(t('notWhole', field));
    if (typed.length > MAX_DIGITS) throw new RangeError(t('tooLong', { ...field, n: MAX_DIGITS }));
    return Number(typed);
  };
  return Object.fromEntries(fields.map((field) => [field.name, read(field)]));
}

/**
 * A form that hides fields and disables choices while they do not apply.
 * @param {FormField[]} fields
 * @param {Record<string, unknown>} values
 */
export function liveForm(fields, values) {
  const rows = formRows(fields, values);
  const form = el('form', {}, ...rows);
  const update = () => {
    const now = readForm(form, fields);
    fields.forEach((field, index) => {
      rows[index].hidden = field.when?.(now) === false;
      if (field.kind !== 'pictures') return;
      for (const input of rows[index].querySelectorAll('input'))
        input.disabled = field.choices[input.value].when?.(now) === false;
    });
  };
  form.addEventListener('change', update);
  update();
  return form;
}
