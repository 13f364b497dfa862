/** @import { CatOptions, CatStatus, Grid, Judgement, Level, LevelDraft } from '../../../engine/types.js' */
/** @import { FormField } from '../../../kit/form.js' */

import { explain, report } from '../../../app/errors.js';
import { askLevels } from '../../../engine/client.js';
import { button } from '../../../kit/button.js';
import { el, setText } from '../../../kit/dom.js';
import { formRows, readForm } from '../../../kit/form.js';
import { translator } from '../../../kit/language.js';
import { openSheet } from '../../../kit/sheet.js';
import { catChoices, gridChoices } from '../labels.js';
import { paintedBoard } from './brush.js';
import { cropped, emptyBoard, regridded, wholeOf, withStroke } from './whole-drawing.js';

const common = translator('cat');
const t = translator('cat.levels');

/** @type {Level} */
const BLANK = { grid: 'hex', cat: 'shortest', board: emptyBoard(7) };
const SIZES = Object.fromEntries([5, 7, 9, 11, 13].map((side) => [side, `${side}×${side}`]));
/** The level is judged once drawing has paused for this long. */
const JUDGE_AFTER_MS = 120;
/** The cat looks as it would at the end of the game that the verdict foresees. @type {Record<string, CatStatus | undefined>} */
const FORESEEN = {
  winnable: 'enclosed',
  unwinnable: 'outOfWalls',
  overLimit: 'outOfWalls',
  enclosed: 'trapped',
};

/** @typedef {(options: CatOptions, draft?: LevelDraft) => Promise<void>} Play `draft` is the editor's, if it is being tried */

/** @returns {FormField[]} */
const fields = () => [
  { kind: 'choice', name: 'brush', label: t('brush'), choices: { wall: common('wall'), cat: common('cat') } },
  { kind: 'choice', name: 'grid', label: common('grid'), choices: gridChoices() },
  { kind: 'choice', name: 'cat', label: common('cat'), choices: catChoices() },
  { kind: 'choice', name: 'size', label: common('size'), choices: SIZES },
  { kind: 'number', name: 'limit', label: common('limit'), step: 1, blank: common('none') },
  { kind: 'text', name: 'name', label: t('name'), blank: t('untitled'), maxLength: 60 },
];

/** @param {Judgement} judgement */
const verdictOf = (judgement) =>
  judgement.kind === 'winnable' && judgement.par === null ? t('winnableDeep') : t(judgement.kind, judgement);

/**
 * @param {LevelDraft | null} start `null` for a blank board
 * @param {Play} play
 * @param {{ onChange(draft: LevelDraft): void, onKept(): void, onClose(): void }} callbacks
 */
export function openEditor(start, play, { onChange, onKept, onClose }) {
  /** @type {LevelDraft} */
  let draft = start ?? { level: BLANK };
  let whole = draft.whole ?? wholeOf(draft.level);
  /** @type {Judgement | null} */
  let judgement = null;
  let timer = 0;

  const sheet = openSheet('tall editor');
  const verdict = el('p', { class: 'judgement', role: 'status' });
  const editorBoard = paintedBoard({
    level: () => draft.level,
    placesCat: () => new FormData(form).get('brush') === 'cat',
    onPaint: paint,
    signal: sheet.signal,
  });
  const values = { ...draft.level, brush: 'wall', size: String(draft.level.board.length) };
  const form = el('form', {}, ...formRows(fields(), values));
  const tryIt = button(
    { action: 'try', label: t('try'), icon: 'play' },
    () => judgement?.kind === 'winnable' && play(judgement.options, draft),
  );
  const keep = button({ action: 'keep', label: t('keep'), look: 'primary' }, async () => {
    const { id, level } = draft;
    if ((await askLevels({ type: 'keep', id, level }).catch(report)) === false) return;
    onKept();
    sheet.close();
  });

  /**
   * @param {string} kind
   * @param {string} text
   */
  function tell(kind, text) {
    verdict.dataset.kind = kind;
    setText(verdict, text);
    tryIt.disabled = kind !== 'winnable';
    keep.disabled = !['winnable', 'unknown', 'seeking'].includes(kind);
    editorBoard.show(FORESEEN[kind] ?? 'roaming');
  }

  /** A whole verdict may take seconds, so the level can be kept after a quick one. A game needs par for its stars. */
  async function judge() {
    const { level } = draft;
    try {
      // Against the perfect cat the engine makes only the quick search, so it is asked once.
      for (const quick of level.cat === 'perfect' ? [false] : [true, false]) {
        const reply = await askLevels({ type: 'judge', level, quick }, sheet.signal);
        if (level !== draft.level) return;
        judgement = reply;
        const lacksPar = reply.kind === 'winnable' && reply.par === null;
        if (!quick || !(lacksPar || reply.kind === 'unknown')) return tell(reply.kind, verdictOf(reply));
        tell('seeking', t(lacksPar ? 'seekingPar' : 'thinking'));
      }
    } catch (thrown) {
      if (level === draft.level && !sheet.signal.aborted) tell('error', explain(thrown));
    }
  }

  /**
   * Takes all but the board from the form, so that the draft cannot differ from what shows.
   * @param {string[]} board
   */
  function change(board) {
    const level = { ...draft.level, board };
    let problem = '';
    // One field at a time, so that an invalid limit does not block the other fields.
    for (const field of fields().filter(({ name }) => name !== 'brush' && name !== 'size')) {
      try {
        Object.assign(level, readForm(form, [field]));
      } catch (thrown) {
        problem = /** @type {RangeError} */ (thrown).message;
      }
    }
    draft = { ...draft, level, whole };
    onChange(draft);
    clearTimeout(timer);
    if (problem) return tell('error', problem);
    tell('thinking', t('thinking'));
    timer = setTimeout(judge, JUDGE_AFTER_MS);
  }

  /** @param {string[]} board */
  function paint(board) {
    whole = withStroke(whole, draft.level, board);
    change(board);
  }

  /** @param {Event} event */
  function readChanges({ target }) {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    const { level } = draft;
    if (name === 'grid') whole = regridded(whole, level, /** @type {Grid} */ (value));
    if (name !== 'brush') change(name === 'size' ? cropped(whole, level.grid, Number(value)) : level.board);
  }

  form.addEventListener('input', readChanges);
  form.addEventListener('submit', (event) => event.preventDefault());
  sheet.signal.addEventListener('abort', () => {
    clearTimeout(timer);
    onClose();
  });
  sheet.show(
    t('editor'),
    verdict,
    editorBoard.element,
    form,
    el('div', { class: 'actions pinned' }, tryIt, keep),
  );
  tell('thinking', t('thinking'));
  judge();
}
