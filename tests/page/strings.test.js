import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setLanguage, translator } from '../../ui/kit/language.js';

const UI = new URL('../../ui/', import.meta.url);

test('values and plurals are filled in, and a value is never read as a pattern', () => {
  const t = translator({ walls: ['{who}: {n} {n|wall|walls}', '{who}：{n} 堵墙'] });
  setLanguage('system', 'en-GB');
  assert.equal(t('walls', { who: '$& {n}', n: 1 }), '$& {n}: 1 wall');
  assert.equal(t('walls', { who: 'A', n: 0 }), 'A: 0 walls');
  setLanguage('system', 'zh-CN');
  assert.equal(t('walls', { who: 'A', n: 2 }), 'A：2 堵墙');
  assert.equal(setLanguage('en', 'zh-CN'), 'en');
});

test('both languages of every text name the same values', () => {
  const valuesIn = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  const sources = readdirSync(UI, { recursive: true }).filter((path) => path.endsWith('.js'));
  const pairs = sources.flatMap((path) => [
    ...readFileSync(new URL(path, UI), 'utf8').matchAll(/\[\s*'(.+?)',\s*'(.*\p{Script=Han}.*)',?\s*\]/gu),
  ]);
  assert.ok(pairs.length > 100);
  for (const [, english, chinese] of pairs) assert.deepEqual(valuesIn(chinese), valuesIn(english), english);
});
