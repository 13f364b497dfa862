/** @import { Language } from '../engine/types.js' */

/** @typedef {Record<string, [english: string, chinese: string]>} Texts */

let isChinese = false;

/**
 * @param {Language} language
 * @param {string} systemTag
 * @returns {string} the tag of the language now in use
 */
export function setLanguage(language, systemTag) {
  isChinese = language === 'system' ? systemTag.toLowerCase().startsWith('zh') : language === 'zh';
  return isChinese ? 'zh-Hans' : 'en';
}

/**
 * Makes a look-up for texts given as `[English, Chinese]`, so that neither can be left out.
 * `{n}` stands for a value, and `{n|wall|walls}` for the form that goes with it.
 * @template {string} Key
 * @param {Record<Key, [string, string]>} texts
 * @returns {(key: Key, values?: Record<string, unknown>) => string}
 */
export function translator(texts) {
  return (key, values = {}) =>
    texts[key][isChinese ? 1 : 0].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
      if (one === undefined) return String(values[name]);
      return values[name] === 1 ? one : many;
    });
}
