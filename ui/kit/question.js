/** @import { Child } from './dom.js' */
import { button } from './button.js';
import { el } from './dom.js';
import { translator } from './language.js';
import { openSheet } from './sheet.js';

const t = translator('controls');

/**
 * @typedef {string | (() => unknown) | undefined} Answer an error message, or a function to run after the
 *   panel has closed, since closing removes any toast or panel above it
 */

const DANGER_MS = 800;

/**
 * Asks before something that is hard to take back.
 * @param {{ title: string, text: string, label: string, danger?: boolean }} question
 * @param {() => unknown} onYes
 */
export function confirm({ title, text, label, danger }, onYes) {
  const sheet = openSheet();
  const yes = button({ action: 'confirm', label, look: danger ? 'danger' : 'primary' }, () => {
    sheet.close();
    onYes();
  });
  // The delay keeps a run of quick taps from confirming by accident.
  yes.disabled = Boolean(danger);
  setTimeout(() => yes.removeAttribute('disabled'), DANGER_MS);
  const no = button({ action: 'cancel', label: t('cancel') }, sheet.close);
  sheet.show(title, el('p', { class: 'prose' }, text), el('div', { class: 'actions pinned' }, no, yes));
}

/**
 * Asks for a text. The panel stays, with the text in it, until `accept` returns no error.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.label of the button
 * @param {string} [question.note]
 * @param {string} [question.value]
 * @param {number} [question.maxLength] given for a name; a longer text gets a larger box
 * @param {HTMLElement[]} [question.others] buttons for other ways to answer, which call `settle`
 * @param {(text: string) => Promise<Answer>} accept
 */
export function askText({ title, label, note, value = '', maxLength, others = [] }, accept) {
  const sheet = openSheet();
  const plain = { name: 'text', class: 'text-box', 'aria-label': title, autocomplete: 'off', required: true };
  const box = maxLength
    ? el('input', { ...plain, maxlength: maxLength })
    : el('textarea', { ...plain, rows: 3, spellcheck: 'false', autocapitalize: 'characters' });
  box.value = value;
  const problem = el('p', { class: 'form-error', role: 'alert' });
  const submit = el('button', { class: 'button primary', 'data-action': 'submit' }, label);
  const actions = el('div', { class: 'actions pinned' }, ...others, submit);
  const form = el('form', {}, note && el('p', { class: 'form-note' }, note), box, problem, actions);
  /** @param {Promise<Answer>} pending */
  async function settle(pending) {
    submit.disabled = true;
    const answer = await pending.catch(String);
    submit.disabled = false;
    if (typeof answer === 'string') problem.textContent = answer;
    else if (!sheet.signal.aborted) {
      sheet.close();
      answer?.();
    }
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    settle(accept(box.value));
  });
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.target !== box || event.isComposing) return;
    event.preventDefault();
    submit.click();
  });
  sheet.show(title, form);
  box.focus();
  box.select();
  return { signal: sheet.signal, settle };
}
