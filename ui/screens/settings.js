/** @import { Settings } from '../engine/types.js' */
/** @import { FormField } from '../kit/form.js' */
import { askApp } from '../engine/client.js';
import { el } from '../kit/dom.js';
import { formRows, readForm } from '../kit/form.js';
import { setHaptics } from '../kit/haptics.js';
import { setLanguage } from '../kit/language.js';
import { openSheet } from '../kit/sheet.js';
import { setTheme } from '../kit/theme.js';
import { t } from './strings.js';

/** @type {Settings} */
let current = { theme: 'system', language: 'system', haptics: true };

/** Fires `language` when the player picks another. */
export const settingsEvents = new EventTarget();

export function applySettings(settings = current) {
  current = settings;
  setTheme(settings.theme);
  setHaptics(settings.haptics);
  document.documentElement.lang = setLanguage(settings.language, navigator.language);
  document.title = t('appName');
}

/** Only a device with a touch screen is likely to vibrate. @returns {FormField[]} */
const touchFields = () =>
  navigator.maxTouchPoints > 0 ? [{ kind: 'switch', name: 'haptics', label: t('haptics') }] : [];

/** @returns {FormField[]} */
const fields = () => [
  {
    kind: 'choice',
    name: 'theme',
    label: t('theme'),
    choices: { system: t('system'), light: t('light'), dark: t('dark') },
  },
  {
    kind: 'choice',
    name: 'language',
    label: t('language'),
    choices: { system: t('system'), en: 'English', zh: '简体中文' },
  },
  ...touchFields(),
];

/** @param {ReturnType<typeof openSheet>} sheet */
function showSettings(sheet) {
  const form = el('form', {}, ...formRows(fields(), current));
  form.addEventListener('change', () => {
    const { language } = current;
    applySettings({ ...current, ...readForm(form, fields()) });
    askApp({ type: 'configure', settings: current });
    if (language === current.language) return;
    showSettings(sheet)
      .querySelector(/** @type {'input'} */ ('[name=language]:checked'))
      ?.focus();
    settingsEvents.dispatchEvent(new Event('language'));
  });
  sheet.show(t('settings'), form);
  return form;
}

export const openSettings = () => showSettings(openSheet());
