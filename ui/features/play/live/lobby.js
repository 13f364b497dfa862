// Where two friends choose their next game.

/** @import { LiveScene } from '../../../engine/types.js' */
/** @import { FormField } from '../../../kit/form.js' */
import { changeSettings } from '../../../app/settings.js';
import { showStats } from '../../../app/stats.js';
import { gamePicture } from '../../../art/picture.js';
import { GAMES } from '../../../games/index.js';
import { el, setAttribute, setText } from '../../../kit/dom.js';
import { liveForm, readForm } from '../../../kit/form.js';
import { translator } from '../../../kit/language.js';
import { settings } from '../../../kit/preferences.js';
import { showScreen } from '../../../kit/screen.js';
import { describeWishes, header, reconnectButton, scoreStats, trouble } from './parts.js';

const t = translator('live');
const together = translator('together');

const MAX_NAME = 20;
const DOUBLE_TAP_MS = 600;

/** Whom the handicap helps. It is kept from one round to the next. */
let helps = 'even';
/** The board of each game that has a choice of them. @type {Record<string, string>} */
const boards = {};

/**
 * @param {LiveScene} first
 * @param {import('./screen.js').Meeting} meeting
 * @returns {(live: LiveScene) => void}
 */
export function showLobby(first, { send, leave }) {
  let live = first;
  let wishedAt = 0;
  /** @type {FormField[]} */
  const fields = [
    {
      kind: 'choice',
      name: 'helps',
      label: t('handicap'),
      choices: { even: t('even'), me: t('me'), friend: t('friend') },
    },
    ...GAMES.flatMap(({ id, live }) =>
      live?.boards ? [{ kind: /** @type {const} */ ('list'), name: id, ...live.boards() }] : [],
    ),
    { kind: 'text', name: 'name', label: together('name'), blank: together('optional'), maxLength: MAX_NAME },
  ];
  const form = liveForm(fields, { ...boards, helps, name: settings.name });
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    const { name, helps: helped, ...chosen } = /** @type {Record<string, string>} */ (readForm(form, fields));
    helps = helped;
    Object.assign(boards, chosen);
    if (target === form.elements.namedItem('name')) changeSettings({ name: name ?? undefined });
    else send({ type: 'wish', choice: null });
  });

  /** A tap on the friend's choice takes their handicap with it. @param {string} game */
  function choose(game) {
    const [own, theirs] = [live.wishes[live.seat], live.wishes[1 - live.seat]];
    // A double tap must not take back the wish that it made.
    if (own?.game === game && theirs?.game !== game && performance.now() - wishedAt > DOUBLE_TAP_MS)
      return send({ type: 'wish', choice: null });
    wishedAt = performance.now();
    const board = boards[game] || undefined;
    send({ type: 'wish', choice: theirs?.game === game ? theirs : { game, favoured: favoured(), board } });
  }

  const favoured = () => (helps === 'even' ? null : helps === 'me' ? live.seat : 1 - live.seat);

  const rows = GAMES.flatMap((game) => {
    if (!game.live) return [];
    const note = el('small');
    const row = el(
      'button',
      { type: 'button', class: 'row', 'data-action': `wish-${game.id}`, 'data-accent': game.id },
      gamePicture(game),
      el('span', { class: 'row-text' }, el('strong', {}, game.name()), note),
    );
    row.addEventListener('click', () => choose(game.id));
    return [{ id: game.id, words: game.live, row, note }];
  });
  const [stats, status, reconnect] = [
    el('div', { class: 'stats' }),
    el('p', { class: 'status', role: 'status' }),
    reconnectButton(),
  ];
  showScreen(
    'lobby',
    null,
    header(t('title'), leave),
    el('div', { class: 'page' }, stats, status, reconnect.element),
    el('div', { class: 'page' }, ...rows.map(({ row }) => row)),
    form,
  );

  return (next) => {
    live = next;
    showStats(stats, scoreStats(live));
    setText(status, trouble(live) || describeWishes(live) || t('choose'));
    setAttribute(status, 'data-contact', live.contact);
    reconnect.show(live);
    for (const { id, words, row, note } of rows) {
      const [own, theirs] = [live.seat, 1 - live.seat].map((seat) => live.wishes[seat]?.game === id);
      row.disabled = !['together', 'away'].includes(live.contact);
      setAttribute(row, 'aria-pressed', own);
      row.toggleAttribute('data-wanted', theirs);
      setText(
        note,
        theirs
          ? t(live.wishes[1 - live.seat]?.favoured === null && favoured() !== null ? 'acceptEven' : 'accept')
          : helps === 'even'
            ? words.note()
            : t('handicapIs', { handicap: words.handicap() }),
      );
    }
  };
}
