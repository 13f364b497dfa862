// A position that the player pastes or draws, with its odds, its next deduction and its best guess.

import { explain as explainError } from '../../app/errors.js';
import { withSymbol } from '../../board/cells.js';
import { clamp } from '../../board/motion.js';
import { asAppError, askMines } from '../../engine/client.js';
import { button } from '../../kit/button.js';
import { el, setText } from '../../kit/dom.js';
import { formRows, readForm, segments } from '../../kit/form.js';
import { icon } from '../../kit/icons.js';
import { sentences, translator } from '../../kit/language.js';
import { openSheet, soleSheet } from '../../kit/sheet.js';
import { explain, spoken } from './explain.js';
import { pasteButton } from './files.js';
/** @import { Cell, MinesPosition, MinesPositionAdvice } from '../../engine/types.js' */
/** @import { FormField } from '../../kit/form.js' */
/** @import { Words } from './explain.js' */
import { dropDoubt } from './gestures.js';
import { summaryOf } from './summary.js';
import { Surface } from './surface.js';

const common = translator('common');
const name = translator('mines');
const t = translator('mines.files');

const MAX_SIDE = 100;
/** @type {MinesPosition} */
const BLANK = { cells: Array(9).fill('.'.repeat(9)), mines: null };

/** The position stays until the app closes, and one panel shows it at a time. */
let position = BLANK;
/** What the bin last took. @type {MinesPosition | null} */
let binned = null;
const openPanel = soleSheet('replay position');

/** @param {MinesPosition} position */
const isBlank = ({ cells }) => !/[^.]/.test(cells.join(''));

/** @param {MinesPosition} changed */
const isResized = ({ cells }) =>
  cells.length !== position.cells.length || cells[0].length !== position.cells[0].length;

/**
 * @param {MinesPositionAdvice} advice
 * @returns {Words}
 */
function wordsOf({ next, guess, chances, exact, cleared }) {
  const step =
    next && 'deduction' in next ? explain(next.deduction, position.cells) : { text: '', marks: {} };
  if (cleared) return { text: t('cleared'), marks: {} };
  if (!guess) return next ? step : { text: t(exact ? 'noProof' : 'noProofFound'), marks: {} };
  const risk = chances[guess[0]][guess[1]] ?? 0;
  return {
    text: sentences(step.text, t(exact ? 'bestGuess' : 'roughGuess', { risk })),
    marks: { ...step.marks, guess: [guess] },
  };
}

/** @param {(changed: MinesPosition) => void} onChange */
function sizeForm(onChange) {
  /** @type {FormField[]} */
  const fields = /** @type {const} */ (['mines', 'rows', 'cols']).map((id) => ({
    kind: 'number',
    name: id,
    label: name(id),
    step: 1,
    blank: id === 'mines' ? t('unknown') : '0',
  }));
  const { cells, mines } = position;
  const form = el('form', {}, ...formRows(fields, { mines, rows: cells.length, cols: cells[0].length }));
  // Typing 30 passes through 3, so the cells that a smaller size drops are kept here.
  let largest = cells;
  form.addEventListener('input', () => {
    try {
      const typed = readForm(form, fields);
      const [rows, cols] = [typed.rows, typed.cols].map((side) => clamp(Number(side), 1, MAX_SIDE));
      const now = position.cells;
      largest = Array.from(
        { length: MAX_SIDE },
        (_, row) => (now[row] ?? '') + (largest[row] ?? '').slice(now[row]?.length),
      );
      onChange({
        mines: typed.mines === null ? null : Number(typed.mines),
        cells: largest.slice(0, rows).map((row) => row.padEnd(cols, '.').slice(0, cols)),
      });
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
    }
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  return form;
}

/** @param {import('../../app/route.js').RouteTo<'position'>} route */
export function show({ position: brought = position }) {
  const sheet = openPanel();
  position = brought;
  sheet.element.dataset.accent = 'mines';
  const [words, unseen, summary] = [el('span'), el('span', { class: 'unseen' }), el('span')];
  const askTotal = el('p', { class: 'ask-total' }, t('askTotal'));
  const brushes = {
    '.': name('covered'),
    F: name('flag'),
    ...Object.fromEntries([...'012345678'].map((it) => [it, it])),
  };
  const palette = el(
    'form',
    {},
    el('div', { role: 'radiogroup', 'aria-label': t('brush') }, segments('brush', brushes, '1')),
  );
  /** @type {(cell: Cell, symbol: string) => void} */
  const paint = (cell, symbol) => {
    const isAgain = position.cells[cell[0]][cell[1]] === symbol;
    change({ ...position, cells: withSymbol(position.cells, cell, isAgain ? '.' : symbol) });
  };
  const brush = () => String(new FormData(palette).get('brush'));
  palette.addEventListener('change', dropDoubt);
  /** @type {Surface} */
  const field = new Surface({
    signal: sheet.signal,
    input: {
      tap: (cell) => paint(cell, brush()),
      flag: (cell) => field.isOpen(cell) || paint(cell, 'F'),
      gestures: (cell) => ({
        tap: brush() === 'F' ? 'flag' : 'draw',
        hold: field.isOpen(cell) ? null : 'flag',
      }),
    },
  });

  /** @param {MinesPosition} changed */
  async function change(changed, isNew = false) {
    position = changed;
    const { cells, mines } = changed;
    if (isNew) field.open(changed);
    field.show({ cells, marks: {}, chances: null });
    setText(summary, summaryOf(changed));
    resize.classList.toggle('primary', mines === null);
    askTotal.hidden = mines !== null;
    showBinOrUndo();
    try {
      const advice = await askMines({ type: 'analyse', position: changed }, sheet.signal);
      if (position !== changed) return;
      const { text, marks } = wordsOf(advice);
      field.show({ marks, chances: advice.chances });
      if (isNew) field.reveal([...(marks.guess ?? []), ...(marks.circled ?? [])]);
      setText(words, text);
      setText(unseen, ` ${spoken(marks)}`);
    } catch (thrown) {
      if (position !== changed || asAppError(thrown).kind === 'stale') return;
      setText(words, explainError(thrown));
      setText(unseen, '');
    }
  }

  const resize = button({ action: 'resize', label: '' }, () => {
    openSheet().show(
      t('size'),
      sizeForm((changed) => change(changed, isResized(changed))),
    );
  });
  resize.replaceChildren(summary, icon('down'));
  const clear = button({ action: 'clear', label: t('clear'), icon: 'bin', look: 'round' }, () => {
    if (isBlank(position)) return;
    binned = position;
    change({ ...position, cells: position.cells.map((row) => '.'.repeat(row.length)) });
  });
  const undo = button(
    { action: 'undo', label: common('undo'), icon: 'undo', look: 'round' },
    () => binned && change(binned, isResized(binned)),
  );

  /** While there is nothing to clear, Undo stands in the bin's place. */
  function showBinOrUndo() {
    const [shown, hidden] = binned && isBlank(position) ? [undo, clear] : [clear, undo];
    const hadFocus = document.activeElement === hidden;
    [shown.hidden, hidden.hidden] = [false, true];
    if (hadFocus) shown.focus();
  }

  sheet.element.addEventListener('keydown', (event) => {
    const { cursor } = field;
    if (cursor && /^[0-8.]$/.test(event.key)) paint(cursor, event.key);
    else if (event.target instanceof HTMLInputElement || !field.key(event)) return;
    event.preventDefault();
  });
  sheet.show(
    t('positionTitle'),
    field.element,
    el(
      'div',
      { class: 'transport' },
      askTotal,
      el('p', { class: 'advice', role: 'status' }, words, unseen),
      palette,
    ),
    el('div', { class: 'actions' }, resize, pasteButton(), clear, undo),
  );
  change(position, true);
}
