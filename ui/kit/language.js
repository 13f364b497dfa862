// Looks texts up in the language in use, and formats numbers, lists and dates for it.

import { LANGUAGES } from '../languages/index.js';
import { firstDayIn, localeIn } from './region.js';

/**
 * @typedef {{ by: string, other: string } & Partial<Record<Intl.LDMLPluralRule, string>>} PluralText
 *   `by` names the value that chooses the form
 *
 * @typedef {object} Language
 * @property {string} tag in BCP 47
 * @property {string} betweenSentences
 * @property {Record<string, Record<string, string | PluralText>>} sections
 *
 * @typedef {typeof import('../languages/en.js').default.sections} Sections
 */

/**
 * @template {keyof Sections} Name
 * @typedef {Name extends unknown ? keyof Sections[Name] & string : never} KeyOf
 */

/**
 * @template {keyof Sections} Name
 * @typedef {(key: KeyOf<Name>, values?: Record<string, unknown>) => string} Translate
 */

/** The language in use. It has no texts until `setLanguage` has loaded some. @type {Language} */
let language = { tag: 'en', betweenSentences: ' ', sections: {} };
/** The language that was last asked for, which may still be loading. @type {Promise<Language>} */
let wanted;
/** Made on first use and kept, because each is slow to make. @type {Map<string, any>} */
const formats = new Map();
let system = '';
/** The language in use, in the system's region. @type {Intl.Locale | null} */
let regional = null;

/** @param {string} tag */
function scriptOf(tag) {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    // Some systems report a POSIX locale name, which is not a valid tag.
    return undefined;
  }
}

/**
 * Among those of the same language, prefers the same tag and then the same script.
 * @template {{ tag: string }} Candidate
 * @param {Candidate[]} candidates
 * @param {string} wanted
 * @returns {Candidate | undefined}
 */
export function closestLanguage(candidates, wanted) {
  /** @param {string} tag */
  const baseOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const related = candidates.filter(({ tag }) => baseOf(tag) === baseOf(wanted));
  if (related.length < 2) return related[0];
  return (
    related.find(({ tag }) => tag.toLowerCase() === wanted.toLowerCase()) ??
    related.find(({ tag }) => scriptOf(tag) === scriptOf(wanted)) ??
    related[0]
  );
}

/**
 * @param {string} setting `system`, and a language that this release lacks, follow `systemTags`
 * @param {string[]} systemTags the system's languages, the most wanted first
 * @returns {Promise<string>} the tag of the language now in use
 */
export async function setLanguage(setting, ...systemTags) {
  const chosen = Object.entries(LANGUAGES).find(([key]) => key === setting)?.[1];
  const preferred = systemTags.map((it) => closestLanguage(Object.values(LANGUAGES), it)).find(Boolean);
  const { tag, load } = chosen ?? preferred ?? LANGUAGES.en;
  wanted = load().then((file) => ({ tag, ...file.default }));
  // A later call may have asked for another meanwhile.
  const next = await wanted.then(() => wanted);
  language = next;
  [system, regional] = [systemTags[0] ?? '', null];
  return language.tag;
}

/**
 * @template Format
 * @param {unknown[]} key all that it depends on besides the language
 * @param {() => Format} make
 * @returns {Format}
 */
function kept(key, make) {
  const name = language.tag + JSON.stringify(key);
  if (!formats.has(name)) formats.set(name, make());
  return formats.get(name);
}

function dateLocale() {
  regional ??= localeIn(language.tag, system);
  return regional;
}

/** From 1 for Monday to 7 for Sunday. */
export const firstWeekday = () => firstDayIn(dateLocale());

/**
 * @param {string} section
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
function translate(section, key, values = {}) {
  const text = language.sections[section]?.[key] ?? key;
  const pattern = typeof text === 'string' ? text : pluralForm(text, Number(values[text.by]));
  return pattern.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? formatNumber(value) : String(value);
  });
}

/**
 * @param {PluralText} text
 * @param {number} count
 */
function pluralForm(text, count) {
  const rules = kept(['plural'], () => new Intl.PluralRules(language.tag));
  return text[rules.select(count)] ?? text.other;
}

/**
 * Makes a look-up for one section of the language files. A value that is a number gets digit grouping,
 * so pass a seed, a year or a position in a file as a string.
 * @template {keyof Sections} Name
 * @param {Name} section
 * @returns {Translate<Name>}
 */
export const translator = (section) => (key, values) => translate(section, key, values);

/**
 * Makes a look-up for a section that games add to: `errors` also finds the keys of `cat.errors`.
 * @template {'errors' | 'fields' | 'awards'} Name
 * @param {Name} name
 * @returns {Translate<Extract<keyof Sections, Name | `${string}.${Name}`>>}
 */
export function translatorWithGames(name) {
  return (key, values) => {
    const hasKey = (/** @type {string} */ section) =>
      section.endsWith(`.${name}`) && key in language.sections[section];
    return translate(Object.keys(language.sections).find(hasKey) ?? name, key, values);
  };
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatNumber = (number, options) =>
  kept(['number', options], () => new Intl.NumberFormat(language.tag, options)).format(number);

/**
 * @param {number} number
 * @param {number} digits after the decimal mark
 */
export const formatDecimal = (number, digits) =>
  formatNumber(number, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {number} share where 1 is 100% */
export const formatPercent = (share) => formatNumber(share, { style: 'percent' });

/**
 * @param {string[]} items
 * @param {Intl.ListFormatOptions} [options]
 */
export const formatList = (items, options) =>
  kept(['list', options], () => new Intl.ListFormat(language.tag, options)).format(items);

/** As in “1, 2 or 4”. @param {number[]} numbers */
export const formatChoices = (numbers) => formatList(numbers.map(String), { type: 'disjunction' });

/**
 * A date from a broken clock may be out of range, and is then left out.
 * @param {Date | number} when
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(when, parts = { dateStyle: 'medium' }) {
  const date = new Date(when);
  if (Number.isNaN(date.getTime())) return '';
  // A format stays in the time zone in which it was made, and a player may travel.
  const key = ['date', parts, system, date.getTimezoneOffset()];
  return kept(key, () => new Intl.DateTimeFormat(String(dateLocale()), parts)).format(date);
}

/**
 * Joins whole sentences, and skips the empty ones.
 * @param {...(string | false | 0 | null | undefined)} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).join(language.betweenSentences);

/** @param {number} unixMs */
export const formatMoment = (unixMs) => formatDate(unixMs, { dateStyle: 'medium', timeStyle: 'short' });
