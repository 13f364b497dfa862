/** @import { MinesControls } from '../../engine/types.js' */
/** @import { FormField } from '../../kit/form.js' */

import { changeSettings } from '../../app/settings.js';
import { HOLD_MS } from '../../board/press.js';
import { liveForm, readForm } from '../../kit/form.js';
import { hasMouseOrKeys, hasTouch } from '../../kit/input.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';

const t = translator('mines.controls');

/** @type {MinesControls} */
const USUAL = {
  holdMs: HOLD_MS,
  holdDigs: true,
  flagsAround: false,
  questionMarks: false,
  instantRestart: false,
  noAnimation: false,
  showsFigures: false,
  cellSize: 0,
};

export const controls = () => settings.controls ?? USUAL;

export function controlsForm() {
  /** @type {(name: Exclude<keyof MinesControls, 'holdMs' | 'cellSize'>) => FormField} */
  const toggle = (name) => ({ kind: 'switch', name, label: t(name), note: t(`${name}Note`) });
  const times = Object.fromEntries([180, 250, HOLD_MS, 500].map((n) => [n, t('ms', { n })]));
  /** @type {FormField[]} */
  const forTouch = [
    { kind: 'choice', name: 'holdMs', label: t('holdMs'), choices: times },
    toggle('holdDigs'),
  ];
  const sizes = { 0: t('fill'), ...Object.fromEntries([24, 32, 48].map((n) => [n, t('pixels', { n })])) };
  /** @type {FormField[]} */
  const forMouse = [{ kind: 'choice', name: 'cellSize', label: t('cellSize'), choices: sizes }];
  const fields = [
    ...(hasTouch() ? forTouch : []),
    ...(hasMouseOrKeys() ? forMouse : []),
    toggle('flagsAround'),
    toggle('questionMarks'),
    toggle('instantRestart'),
    toggle('noAnimation'),
    toggle('showsFigures'),
  ];
  const { holdMs, cellSize } = controls();
  const form = liveForm(fields, { ...controls(), holdMs: String(holdMs), cellSize: String(cellSize) });
  form.className = 'columns roomy';
  form.addEventListener('change', () => {
    const chosen = { ...controls(), ...readForm(form, fields) };
    changeSettings({
      controls: { ...chosen, holdMs: Number(chosen.holdMs), cellSize: Number(chosen.cellSize) },
    });
  });
  return form;
}
