// Checks the language files against each other, the page's code and the engine's.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LANGUAGES as LISTED } from '../../ui/languages/index.js';

const loaded = Object.entries(LISTED).map(async ([key, { tag, load }]) => [
  key,
  { tag, ...(await load()).default },
]);
const LANGUAGES = Object.fromEntries(await Promise.all(loaded));

const ENGLISH = LANGUAGES.en.sections;

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const list = (folder) => readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });
const readAll = (folder, pattern) =>
  list(folder)
    .filter((path) => pattern.test(path))
    .map((path) => read(`${folder}/${path}`));
const captures = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, capture]) => capture))];

const PAGE = readAll('ui', /^(?!languages).*\.js$/);
const TYPES = read('ui/engine/types.d.ts');
/** Without comments, whose examples use made-up names. */
const RUST = ['games', 'play']
  .flatMap((crate) => readAll(`src-tauri/crates/${crate}/src`, /\.rs$/))
  .join('\n')
  .replace(/^\s*\/\/.*/gm, '');

const placeholders = (text) => captures(text, /\{([^}]*)\}/g);
const keysOf = (sections) =>
  Object.entries(sections).flatMap(([name, texts]) => Object.keys(texts).map((key) => `${name}: ${key}`));
const without = (items, others) => items.filter((item) => !others.includes(item));

/** What is wrong with the translation of one text. */
function faultsOf(text, english, tag) {
  const categories = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const { by, ...forms } = typeof text === 'string' ? { other: text } : text;
  const required = placeholders(english.other ?? english);
  const allowed = [...required, english.by].filter(Boolean);
  const needed = by || english.by ? categories : ['other'];
  return [
    ...without(needed, Object.keys(forms)).map((category) => `no form "${category}"`),
    ...without(Object.keys(forms), needed).map((category) => `extra form "${category}"`),
    ...(typeof text === 'string' || allowed.includes(by) ? [] : [`"by" is not a value of this text`]),
    ...Object.entries(forms).flatMap(([category, form]) => {
      // A form such as "one wall" may spell its number out.
      const shown = [...placeholders(form), category !== 'other' && by];
      return [
        ...(form === '' ? ['empty'] : []),
        ...without(required, shown).map((name) => `no {${name}}`),
        ...without(placeholders(form), allowed).map((name) => `extra {${name}}`),
      ];
    }),
  ];
}

test('the check finds each kind of fault', () => {
  const english = { by: 'n', one: '{who}: {n} wall', other: '{who}: {n} walls' };
  assert.deepEqual(faultsOf('{who}: {n}', english, 'ja'), []);
  assert.deepEqual(faultsOf({ ...english, one: '{who}: a wall' }, english, 'de'), []);
  assert.deepEqual(faultsOf('{wer}: {n}', english, 'ja'), ['no {who}', 'extra {wer}']);
  assert.deepEqual(faultsOf('{who}: {n}', english, 'de'), ['no form "one"']);
  assert.deepEqual(faultsOf(english, english, 'pl').sort(), ['no form "few"', 'no form "many"']);
  assert.deepEqual(faultsOf(english, english, 'ja'), ['extra form "one"']);
  assert.deepEqual(faultsOf({ ...english, by: 'm' }, english, 'de'), ['"by" is not a value of this text']);
});

test('every language file is listed, and named after its tag', () => {
  const files = Object.values(LANGUAGES).map(({ tag }) => `${Intl.getCanonicalLocales(tag)}.js`);
  assert.deepEqual(list('ui/languages').sort(), [...files, 'index.js'].sort());
});

for (const { tag, sections } of Object.values(LANGUAGES)) {
  test(`${tag} has the keys of English, and no others`, () => {
    const [own, english] = [keysOf(sections), keysOf(ENGLISH)];
    assert.deepEqual(
      { missing: without(english, own), extra: without(own, english) },
      { missing: [], extra: [] },
    );
  });

  test(`${tag} has every placeholder and plural form`, () => {
    const faults = Object.entries(sections).flatMap(([name, texts]) =>
      Object.entries(texts).flatMap(([key, text]) =>
        faultsOf(text, ENGLISH[name]?.[key] ?? text, tag).map((fault) => `${name}: ${key}: ${fault}`),
      ),
    );
    assert.deepEqual(faults, []);
  });
}

/** The keys of a shared section such as `errors`, and of each game's part of it. */
const keysWithGames = (name) =>
  Object.entries(ENGLISH).flatMap(([section, texts]) =>
    section.split('.').at(-1) === name ? Object.keys(texts) : [],
  );

test('every achievement of the engine has a title and a task, in one section', () => {
  const ids = captures(RUST, /(?:Achievement::\w+\(\s*|\((?="(?:daily|weekly)[A-Z]))"(\w+)",/g);
  const keys = ids.flatMap((id) => [id, `${id}Task`]);
  assert.deepEqual(keysWithGames('awards').sort(), keys.sort());
});

test('every lesson of the engine has a name and a text', () => {
  const ids = captures(
    RUST,
    /\(\s*"([\w-]+)",\s*(?:(?:lesson|unflagged|crowded)\(|\((?:Hex|Square))/g,
  ).sort();
  assert.equal(ids.length, 30);
  for (const part of ['lessonNames', 'lessonIdeas', 'lessons'])
    assert.deepEqual(keysWithGames(part).sort(), ids);
});

test('every field that the engine can refuse has a name, in one section', () => {
  const fields = captures(RUST, /(?:\bField|const \w+: Self = Self)\("(\w+)"\)/g);
  assert.deepEqual(keysWithGames('fields').sort(), fields.sort());
});

test('every refusal of a game has a sentence, in one section', () => {
  const refusals = TYPES.match(/^export type \w+Refusal = [^;]*/gm).join();
  const keys = keysWithGames('errors');
  assert.deepEqual(without(captures(refusals, /"kind": "(\w+)"/g), keys), []);
  assert.deepEqual(keys, [...new Set(keys)]);
});

test('no text shows a value that the engine words in English', () => {
  const shown = placeholders(
    Object.values(ENGLISH)
      .flatMap(Object.values)
      .map((text) => text.other ?? text)
      .join(),
  );
  for (const name of ['detail', 'notation']) assert.ok(!shown.includes(name), name);
});

// Many keys are computed, so this is a search for words: it can miss an unused key that is a common word.
test('every key is named by the code that uses its section, or by the engine', () => {
  const engine = TYPES + RUST + read('ui/engine/client.js');
  const fromEngine = [...captures(engine, /["'](\w+)["'-]/g), ...captures(engine, /"([\w-]+)"/g)];
  // The types say which keys a game's titles must have.
  const sections = Object.entries(ENGLISH).filter(([name]) => !name.endsWith('.titles'));
  const unused = sections.flatMap(([name, texts]) => {
    const lookUps = [`translator('${name}')`, `translatorWithGames('${name.split('.').at(-1)}')`];
    const code = PAGE.filter((source) => lookUps.some((call) => source.includes(call))).join('\n');
    const own = captures(code, /(\w+)/g);
    const byMouse = code.includes('byInput(') ? own.map((word) => `${word}ByMouse`) : [];
    const words = [...own, ...byMouse, ...(code ? fromEngine : [])];
    const templates = captures(code, /`((?:\w|\$\{[^}]*\})+)`/g)
      .map((template) => template.replace(/\$\{[^}]*\}/g, '.*'))
      .filter((pattern) => /\w/.test(pattern))
      .map((pattern) => new RegExp(`^${pattern}$`));
    return without(Object.keys(texts), words)
      .filter((key) => !templates.some((template) => template.test(key)))
      .map((key) => `${name}: ${key}`);
  });
  assert.deepEqual(unused, []);
});
