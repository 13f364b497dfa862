// One entry a language. Its key is stored in the player's settings, so it must never change.

export const LANGUAGES = {
  en: { tag: 'en', name: 'English', load: () => import('./en.js') },
  de: { tag: 'de', name: 'Deutsch', load: () => import('./de.js') },
  es: { tag: 'es', name: 'Español', load: () => import('./es.js') },
  fr: { tag: 'fr', name: 'Français', load: () => import('./fr.js') },
  pt: { tag: 'pt-BR', name: 'Português (Brasil)', load: () => import('./pt-BR.js') },
  ru: { tag: 'ru', name: 'Русский', load: () => import('./ru.js') },
  ja: { tag: 'ja', name: '日本語', load: () => import('./ja.js') },
  ko: { tag: 'ko', name: '한국어', load: () => import('./ko.js') },
  zh: { tag: 'zh-Hans', name: '简体中文', load: () => import('./zh-Hans.js') },
  'zh-Hant': { tag: 'zh-Hant', name: '繁體中文', load: () => import('./zh-Hant.js') },
};
