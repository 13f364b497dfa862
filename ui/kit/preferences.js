// The settings in force, for every part of the page that follows one.

/** @import { Settings } from '../engine/types.js' */
import { setLanguage, translator } from './language.js';

/** These defaults hold until the engine has answered. @type {Readonly<Settings>} */
export let settings = {
  theme: 'system',
  language: 'system',
  haptics: true,
  volume: 0,
  skin: 'cat',
  textSize: 'normal',
  highContrast: false,
  reduceMotion: false,
  leftHanded: false,
  learned: [],
};

/** Fires `change`, and then `language` if the player has picked another. */
export const settingsEvents = new EventTarget();

export function applySettings(next = settings) {
  settings = next;
  settingsEvents.dispatchEvent(new Event('change'));
}

/** The last `language` setting whose file has loaded. */
let loaded = 'en';

/**
 * Loads the language that these settings ask for. Resolves to false if that fails, and the last one stays.
 * @param {Pick<Settings, 'language'>} wanted
 */
export async function applyLanguage({ language } = settings) {
  const tag = await setLanguage(language, navigator.language, ...navigator.languages).catch(() => null);
  if (tag) loaded = language;
  document.documentElement.lang =
    tag ?? (await setLanguage(loaded, navigator.language, ...navigator.languages));
  document.title = translator('common')('appName');
  return tag !== null;
}
