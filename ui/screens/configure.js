// Puts settings into force. Their panel is apart, because the start-up does without it.

/** @import { Settings } from '../engine/types.js' */
import { askApp } from '../engine/client.js';
import { setLanguage } from '../kit/language.js';
import { settings, useSettings } from '../kit/preferences.js';
import { report } from './errors.js';
import { t } from './strings.js';

export function applySettings(next = settings) {
  document.documentElement.lang = setLanguage(next.language, navigator.language);
  document.title = t('appName');
  useSettings(next);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  applySettings({ ...settings, ...changes });
  askApp({ type: 'configure', settings }).catch(report);
}
