// The Play page: a board and its modes as pictures, and one button that starts it.

/** @import { Preset } from '../../engine/types.js' */
/** @import { AnyGame } from '../../app/game.js' */
/** @import { FormField } from '../../kit/form.js' */

import { report } from '../../app/errors.js';
import { startOnce } from '../../app/start.js';
import { askSetup } from '../../engine/client.js';
import { showWay } from '../../games/ways.js';
import { button } from '../../kit/button.js';
import { el, fill } from '../../kit/dom.js';
import { liveForm, readForm } from '../../kit/form.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { customForm } from './custom.js';

const t = translator('common');

/**
 * Where the chosen modes have no best yet, one from other modes is shown with their name.
 * @param {AnyGame} game
 * @param {Preset<object>} preset
 */
function bestOf(game, { options, best, bestInModes }) {
  const [played, score] = best === null ? (bestInModes ?? []) : [options, best];
  if (score === undefined) return null;
  const words = [
    t('bestIs', { score: game.formatScore(score, played) }),
    best === null && game.describeModes?.(played),
  ];
  return el('b', { class: 'best' }, ' ', words.filter(Boolean).join(' · '));
}

/**
 * What the chosen pictures mean, or only their names if that would be long.
 * @param {FormField[]} fields
 * @param {Record<string, unknown>} values
 */
function notesOf(fields, values) {
  const chosen = fields.flatMap((field) =>
    field.kind === 'pictures' && field.when?.(values) !== false
      ? [values[field.name]].flat().map((id) => field.choices[String(id)])
      : [],
  );
  const noted = chosen.filter(({ note }) => note);
  return noted.length === 1 ? [noted[0].note] : noted.map(({ label }) => label);
}

/** @param {AnyGame} game */
async function page(game) {
  const setup = await askSetup(game.id);
  const { fields, values, read } = game.chooser(setup);
  const form = liveForm(fields, values);
  const chosen = () => read(readForm(form, fields));
  const summary = el('p', { role: 'status' });

  async function describe() {
    const now = readForm(form, fields);
    const { preset: id, modes, sides } = read(now);
    const preset = (await askSetup(game.id, { ...modes, ...sides })).presets.find((it) => it.id === id);
    if (!preset || JSON.stringify(now) !== JSON.stringify(readForm(form, fields))) return;
    const notes = notesOf(fields, now);
    const best = bestOf(game, sides ? { ...preset, bestInModes: null } : preset);
    fill(summary, notes.length > 0 ? notes.join(' · ') : game.describe(preset.options), best);
  }
  form.addEventListener('change', () => describe().catch(report));
  await describe();

  const play = button({ action: 'play', label: t('play'), icon: 'play', look: 'primary' }, () => {
    const { preset, modes, sides } = chosen();
    const board = setup.presets.find(({ id }) => id === preset)?.options;
    startOnce(game.id, { type: 'new', options: { ...board, ...modes, ...sides } });
  });
  const { scene } = setup;
  // A level's size and limit are a poor start for a custom board.
  const custom = scene?.levelNumber || scene?.levelName ? setup.presets[0].options : setup.options;
  const goBack =
    scene?.canGoBack &&
    button({ action: 'go-back', label: t('goBack'), icon: 'undo' }, () =>
      startOnce(game.id, { type: 'goBack' }),
    );
  const more = el(
    'details',
    {},
    el('summary', { 'data-action': 'custom' }, t('more'), icon('down')),
    el(
      'div',
      { class: 'page' },
      customForm(game, custom, scene?.seed ?? null, () => ({ ...chosen().modes, ...chosen().sides })),
      el('div', { class: 'actions' }, ...(game.extras?.() ?? []), goBack),
    ),
  );
  form.classList.add('chooser');
  return [form, more, el('footer', { class: 'start-bar pinned' }, summary, play)];
}

/** @param {import('../../app/route.js').RouteTo<'setup'>} route */
export const show = (route) => showWay(route, page);
