import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  closestLanguage,
  firstWeekday,
  formatDate,
  formatDecimal,
  formatMoment,
  sentences,
  setLanguage,
  translator,
  translatorWithGames,
} from '../../ui/kit/language.js';
import { firstDayIn } from '../../ui/kit/region.js';
import en from '../../ui/languages/en.js';
import { LANGUAGES } from '../../ui/languages/index.js';

const cat = translator('cat');

test('values and plurals are filled in, and a value is never read as a pattern', async () => {
  await setLanguage('en', '');
  assert.deepEqual(
    [0, 1, 1200].map((n) => cat('score', { n })),
    ['0 walls', '1 wall', '1,200 walls'],
  );
  assert.equal(translator('common')('keptAs', { name: '$& {name}' }), 'Kept as “$& {name}”.');
  await setLanguage('zh', '');
  assert.equal(cat('score', { n: 1 }), '1 堵墙');
  assert.equal(sentences('一。', '', '二。'), '一。二。');
});

test('the setting decides, else the system, else English', async () => {
  assert.equal(await setLanguage('en', 'zh-CN'), 'en');
  assert.equal(await setLanguage('zh', 'en-GB'), 'zh-Hans');
  assert.equal(await setLanguage('system', 'zh-CN'), 'zh-Hans');
  assert.equal(await setLanguage('from-a-newer-release', 'zh-CN'), 'zh-Hans');
  assert.equal(await setLanguage('system', 'gl-ES', 'pt-PT', 'en'), 'pt-BR');
  assert.equal(await setLanguage('system', 'zh-HK'), 'zh-Hant');
  for (const tag of ['tlh', 'C', '']) assert.equal(await setLanguage('system', tag), 'en');
});

test('among variants of a language, the same tag wins, then the same script', () => {
  const candidates = ['pt', 'pt-PT', 'zh-Hans', 'zh-Hant'].map((tag) => ({ tag }));
  const closest = (wanted) => closestLanguage(candidates, wanted)?.tag;
  assert.deepEqual(['pt-PT', 'pt-BR', 'zh-TW', 'zh-SG', 'zh_CN.UTF-8', 'fr'].map(closest), [
    'pt-PT',
    'pt',
    'zh-Hant',
    'zh-Hans',
    'zh-Hans',
    undefined,
  ]);
});

test('plural forms and numbers follow the rules of the language', async (t) => {
  const [{ tag }, { score }] = [LANGUAGES.en, en.sections.cat];
  t.after(async () => {
    [LANGUAGES.en.tag, en.sections.cat.score] = [tag, score];
    await setLanguage('zh', '');
  });
  await setLanguage('zh', '');
  LANGUAGES.en.tag = 'pl';
  en.sections.cat.score = { by: 'n', one: '{n} mur', few: '{n} mury', many: '{n} murów', other: '{n} muru' };
  await setLanguage('en', '');
  assert.deepEqual(
    [1, 22, 5, 1.5].map((n) => cat('score', { n })),
    ['1 mur', '22 mury', '5 murów', '1,5 muru'],
  );
  assert.equal(formatDecimal(2, 1), '2,0');
});

test('a refusal is found in the shared section or in a game’s own', async () => {
  await setLanguage('en', '');
  const refusal = translatorWithGames('errors');
  assert.equal(refusal('paused'), 'The game is paused.');
  assert.equal(refusal('catOnEdge'), 'The cat cannot start on the edge.');
});

test("dates and weeks follow the system's region, in the app's language", async () => {
  const customs = async (setting, system) => {
    await setLanguage(setting, system);
    return [formatDate(new Date(2026, 0, 2), { dateStyle: 'long' }), firstWeekday()];
  };
  assert.deepEqual(await customs('en', 'en-US'), ['January 2, 2026', 7]);
  for (const system of ['en-GB', 'en_GB.UTF-8', 'de'])
    assert.deepEqual(await customs('en', system), ['2 January 2026', 1]);
  assert.deepEqual(await customs('zh', 'en-US'), ['2026年1月2日', 7]);
  assert.match((await customs('en', 'th-TH'))[0], /2026/);
  assert.match((await customs('en', 'C'))[0], /January/);
  await setLanguage('en', 'en-GB');
  assert.match(formatMoment(new Date(2026, 0, 2, 15, 30)), /15:30/);
});

test('a browser that knows no weeks gets the first day from a list', () => {
  const regions = ['US', 'ZA', 'GB', 'EG', 'MV', '419', undefined];
  assert.deepEqual(
    regions.map((region) => firstDayIn({ region })),
    [7, 7, 1, 6, 5, 1, 1],
  );
});

test('no lesson or hint uses a word that no lesson teaches', () => {
  const taught = Object.entries(en.sections).filter(([name]) =>
    /\.(lessons|explain|ideas|puzzle)$/.test(name),
  );
  const texts = taught.flatMap(([, section]) =>
    Object.values(section).flatMap((it) => (it.by ? Object.values(it) : it)),
  );
  assert.deepEqual(
    texts.filter((text) => /unopened|holds it|\bforces?\b/.test(text)),
    [],
  );
});
