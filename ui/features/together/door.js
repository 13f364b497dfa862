// The Friends page: two people on this device, and challenges by link.

/** @import { AnyGame, Way } from '../../app/game.js' */

import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { startOnce } from '../../app/start.js';
import { askProgress, askSetup } from '../../engine/client.js';
import { showWay } from '../../games/ways.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { liveForm, readForm } from '../../kit/form.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { toast } from '../../kit/toast.js';

const t = translator('together');

/** What was last started in each way, until the app closes. @type {Map<string, Record<string, unknown>>} */
const lastValues = new Map();

/**
 * @param {Pick<Way<unknown>, 'id' | 'title' | 'note' | 'picture'>} way
 * @param {...HTMLElement} controls
 */
const waySection = ({ id, title, note, picture }, ...controls) =>
  el(
    'section',
    { class: 'way', 'data-way': id },
    el('header', {}, picture, el('div', {}, el('h3', {}, title), el('p', {}, note))),
    ...controls,
  );

/**
 * @param {Way<unknown>} way
 * @param {(options: unknown) => unknown} start
 */
function wayForm(way, start) {
  const form = liveForm(way.fields, lastValues.get(way.id) ?? way.usual);
  const begin = button({ action: `start-${way.id}`, label: t('start'), look: 'primary' }, () => {
    const values = readForm(form, way.fields);
    lastValues.set(way.id, values);
    start(way.options(values));
  });
  return waySection(way, form, begin);
}

/** @param {AnyGame} game */
function challengeSection(game) {
  const sendLast = oneAtATime(async () => {
    const { games } = await askProgress({ type: 'history', game: game.id, skip: 0, take: 50 });
    const last = games.find(({ outcome, score }) => outcome === 'won' || (outcome === 'lost' && score !== 0));
    if (!last) return toast(t('noResult'));
    const { replay, steps } = await askProgress({ type: 'watch', id: last.id });
    const { scene } = await askProgress({ type: 'seek', replay, step: steps });
    const ending = scene.ending && { ...scene.ending, medal: last.medal };
    await open({ screen: 'challenge', played: last, scene: { ...scene, ending } });
  });
  return waySection(
    { id: 'challenge', title: t('challenge'), note: t('challengeNote'), picture: icon('send') },
    el(
      'div',
      { class: 'actions' },
      button({ action: 'challenge', label: t('sendLast') }, () => sendLast().catch(report)),
      button({ action: 'code', label: t('openLink') }, () => open({ screen: 'code' })),
    ),
  );
}

/**
 * @param {AnyGame} game
 * @param {unknown} options of the match's next round
 * @param {() => unknown} carryOn
 */
function matchSection(game, options, carryOn) {
  const [one, other] = game.together?.score(options) ?? [];
  const note = t('sides', { one: one.label, other: other.label });
  const label = t('carryOn', { a: one.value, b: other.value });
  return waySection(
    { id: 'match', title: t('openMatch'), note, picture: icon('trophy') },
    button({ action: 'carry-on', label, look: 'primary' }, carryOn),
  );
}

/** @param {AnyGame} game */
async function page(game) {
  const { presets, openMatches } = await askSetup(game.id);
  const ways = (game.together?.ways(presets) ?? []).map((way) =>
    wayForm(way, (options) => startOnce(game.id, { type: 'new', options })),
  );
  const matches = openMatches.map((options) =>
    matchSection(game, options, () => startOnce(game.id, { type: 'openWith', options })),
  );
  return [
    matches.length > 0 && el('div', { class: 'columns' }, ...matches),
    el('div', { class: 'columns' }, ...ways, challengeSection(game)),
  ];
}

/** @param {import('../../app/route.js').RouteTo<'together'>} route */
export const show = (route) => showWay(route, page);
