/** @import { FormField } from '../kit/form.js' */

import { changeSettings } from '../app/settings.js';
import { GAMES } from '../games/index.js';
import { button, oneAtATime } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { formRows, readForm } from '../kit/form.js';
import { icon } from '../kit/icons.js';
import { formatPercent, translator } from '../kit/language.js';
import { applyLanguage, settings, settingsEvents } from '../kit/preferences.js';
import { openSheet } from '../kit/sheet.js';
import { playSounds } from '../kit/sound.js';
import { toast } from '../kit/toast.js';
import { LANGUAGES } from '../languages/index.js';
import { openAbout } from './about.js';

const common = translator('common');
const t = translator('settings');

/** @returns {FormField[]} */
function fields() {
  /** @type {(name: 'theme' | 'skin' | 'textSize', choices: Record<string, string>) => FormField} */
  const choice = (name, choices) => ({ kind: 'choice', name, label: t(name), choices });
  /** @type {(name: 'haptics' | 'highContrast' | 'reduceMotion' | 'leftHanded') => FormField} */
  const toggle = (name) => ({ kind: 'switch', name, label: t(name) });
  const languages = Object.entries(LANGUAGES).map(([setting, { name }]) => [setting, name]);
  return [
    { kind: 'range', name: 'volume', label: t('volume') },
    // Only a device with a touch screen is likely to vibrate.
    ...(navigator.maxTouchPoints > 0 ? [toggle('haptics')] : []),
    choice('skin', { cat: t('cat'), dog: t('dog'), duck: t('duck') }),
    choice('theme', { system: t('system'), light: t('light'), dark: t('dark') }),
    {
      kind: 'list',
      name: 'language',
      label: t('language'),
      choices: { system: t('system'), ...Object.fromEntries(languages) },
    },
    choice('textSize', { normal: formatPercent(1), large: formatPercent(1.5), largest: formatPercent(2) }),
    toggle('highContrast'),
    toggle('reduceMotion'),
    toggle('leftHanded'),
  ];
}

/** @param {ReturnType<typeof openSheet>} sheet */
function showSettings(sheet) {
  // A newer release may have stored a language that this one lacks.
  const shown = { ...settings, language: settings.language in LANGUAGES ? settings.language : 'system' };
  const form = el('form', { class: 'columns roomy' }, ...formRows(fields(), shown));
  form.addEventListener('change', async ({ target }) => {
    const { language, volume } = settings;
    changeSettings(readForm(form, fields()));
    if (volume !== settings.volume) playSounds(['hop']);
    // A new size of text moves everything, so the control is brought back into view.
    if (target instanceof Element) target.scrollIntoView({ block: 'nearest' });
    if (language === settings.language) return;
    if (!(await applyLanguage())) toast(t('languageMissing'));
    showSettings(sheet).querySelector('select')?.focus();
    settingsEvents.dispatchEvent(new Event('language'));
  });
  const about = button(
    { action: 'about', label: translator('about')('title'), look: 'quiet' },
    oneAtATime(openAbout),
  );
  const ofGames = GAMES.map(
    (game) =>
      game.settingsForm &&
      el(
        'details',
        {},
        el('summary', { 'data-action': 'controls' }, t('controlsOf', { game: game.name() }), icon('down')),
        game.settingsForm(),
      ),
  );
  sheet.show(common('settings'), form, ...ofGames, about);
  return form;
}

export const show = () => showSettings(openSheet('wide'));
