/** @import { FormField } from '../kit/form.js' */
import { el } from '../kit/dom.js';
import { formRows, readForm } from '../kit/form.js';
import { translator } from '../kit/language.js';
import { settings, settingsEvents } from '../kit/preferences.js';
import { openSheet } from '../kit/sheet.js';
import { playSounds } from '../kit/sound.js';
import { changeSettings } from './configure.js';
import { t as common } from './strings.js';

const t = translator({
  theme: ['Theme', '主题'],
  language: ['Language', '语言'],
  system: ['System', '跟随系统'],
  light: ['Light', '浅色'],
  dark: ['Dark', '深色'],
  volume: ['Sound', '音量'],
  haptics: ['Vibration', '振动'],
  skin: ['Who to trap', '围谁'],
  cat: ['Cat', '猫'],
  dog: ['Dog', '狗'],
  duck: ['Duck', '鸭子'],
  textSize: ['Text size', '文字大小'],
  highContrast: ['High contrast', '高对比度'],
  reduceMotion: ['Reduce motion', '减少动画'],
  leftHanded: ['Left-handed layout', '左手布局'],
});

/** @returns {FormField[]} */
function fields() {
  /** @type {(name: 'theme' | 'language' | 'skin' | 'textSize', choices: Record<string, string>) => FormField} */
  const choice = (name, choices) => ({ kind: 'choice', name, label: t(name), choices });
  /** @type {(name: 'haptics' | 'highContrast' | 'reduceMotion' | 'leftHanded') => FormField} */
  const toggle = (name) => ({ kind: 'switch', name, label: t(name) });
  return [
    { kind: 'range', name: 'volume', label: t('volume') },
    // Only a device with a touch screen is likely to vibrate.
    ...(navigator.maxTouchPoints > 0 ? [toggle('haptics')] : []),
    choice('skin', { cat: t('cat'), dog: t('dog'), duck: t('duck') }),
    choice('theme', { system: t('system'), light: t('light'), dark: t('dark') }),
    choice('language', { system: t('system'), en: 'English', zh: '简体中文' }),
    choice('textSize', { normal: '100%', large: '150%', largest: '200%' }),
    toggle('highContrast'),
    toggle('reduceMotion'),
    toggle('leftHanded'),
  ];
}

/** @param {ReturnType<typeof openSheet>} sheet */
function showSettings(sheet) {
  const form = el('form', {}, ...formRows(fields(), settings));
  form.addEventListener('change', ({ target }) => {
    const { language, volume } = settings;
    changeSettings(readForm(form, fields()));
    if (volume !== settings.volume) playSounds(['hop']);
    // A new size of text moves everything.
    if (target instanceof Element) target.scrollIntoView({ block: 'nearest' });
    if (language === settings.language) return;
    showSettings(sheet)
      .querySelector(/** @type {'input'} */ ('[name=language]:checked'))
      ?.focus();
    settingsEvents.dispatchEvent(new Event('language'));
  });
  sheet.show(common('settings'), form);
  return form;
}

export const openSettings = () => showSettings(openSheet());
