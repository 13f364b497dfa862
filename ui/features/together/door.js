// The Friends page: a live game on two devices, two people on this one, and challenges by link.

/** @import { FormField } from '../../kit/form.js' */
/** @import { AnyGame, Way } from '../../app/game.js' */

import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { changeSettings } from '../../app/settings.js';
import { playerName } from '../../app/sides.js';
import { startOnce } from '../../app/start.js';
import { askProgress, askSetup } from '../../engine/client.js';
import { sync } from '../../engine/host.js';
import { showWay } from '../../games/ways.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { liveForm, readForm } from '../../kit/form.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';
import { toast } from '../../kit/toast.js';

const t = translator('together');

const MAX_NAME = 20;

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
  /** @type {FormField[]} */
  const names = ['first', 'second'].map((name, player) => ({
    kind: 'text',
    name,
    label: playerName(player),
    blank: t('nameOptional'),
    maxLength: MAX_NAME,
  }));
  const [fields, [first, second] = []] = [[...names, ...way.fields], settings.pairNames];
  const form = liveForm(fields, { ...(lastValues.get(way.id) ?? way.usual), first, second });
  const begin = button({ action: `start-${way.id}`, label: t('start'), look: 'primary' }, () => {
    const values = readForm(form, fields);
    changeSettings({ pairNames: [String(values.first ?? ''), String(values.second ?? '')] });
    lastValues.set(way.id, values);
    start(way.options(values));
  });
  return waySection(way, form, begin);
}

/** @param {string} note */
const liveSection = (note) =>
  waySection(
    { id: 'live', title: t('live'), note, picture: icon('code') },
    button({ action: 'connect', label: t('connect'), look: 'primary' }, () =>
      open({ screen: 'connect', purpose: 'friend' }),
    ),
  );

/** @param {AnyGame} game */
function challengeSection(game) {
  const sendLast = oneAtATime(async () => {
    const { games } = await askProgress({ type: 'history', game: game.id, skip: 0, take: 50 });
    const last = games.find(
      ({ outcome, score, seat }) =>
        seat === null && (outcome === 'won' || (outcome === 'lost' && score !== 0)),
    );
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
    el(
      'div',
      { class: 'columns' },
      sync && game.live && liveSection(game.live.note()),
      ...ways,
      challengeSection(game),
    ),
  ];
}

/** @param {import('../../app/route.js').RouteTo<'together'>} route */
export const show = (route) => showWay(route, page);
