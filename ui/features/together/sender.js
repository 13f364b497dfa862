/** @import { Played } from '../../app/route.js' */
/** @import { RunResult, ShareCode } from '../../engine/types.js' */

import { report } from '../../app/errors.js';
import { changeSettings } from '../../app/settings.js';
import { figureOf } from '../../app/sides.js';
import { askShare } from '../../engine/client.js';
import { webAddress } from '../../engine/host.js';
import { gameById } from '../../games/index.js';
import { copy } from '../../kit/clipboard.js';
import { el, setText } from '../../kit/dom.js';
import { formRows } from '../../kit/form.js';
import { sentences, translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';
import { openShareSheet } from '../../kit/share-sheet.js';

const share = translator('share');
const t = translator('together');

const MAX_NAME = 20;

/**
 * Keeps a game's challenge ready under the name in its field, since a page may share or copy only
 * during a press.
 * @param {Played} played
 * @param {Pick<RunResult, 'score'>} run
 * @param {object} [extras]
 * @param {string} [extras.answers] the friend's run that it answers
 * @param {(code: ShareCode, name: string) => void} [extras.onReady] called again when the name changes
 */
export async function challengeSender({ game: gameId, id, options }, run, { answers, onReady } = {}) {
  const game = gameById(gameId);
  const result = figureOf(game, options, run);
  const [nameRow] = formRows(
    [{ kind: 'text', name: 'name', label: t('name'), blank: t('optional'), maxLength: MAX_NAME }],
    settings,
  );
  const note = el('p', { class: 'form-note' });
  let latest = { name: '', link: '', message: '' };

  /** @param {string} name */
  async function prepare(name) {
    const subject = /** @type {const} */ ({ kind: 'challenge', id, name, answers });
    const made = await askShare({ type: 'share', subject, webAddress });
    const link = made.link ?? made.code;
    const sentence = run.score === null ? 'messageLost' : made.assisted ? 'messageHelped' : 'message';
    latest = { name, link, message: `${t(sentence, { game: game.name(), result })} ${link}` };
    setText(note, sentences(made.isUnchecked && t('tooLong'), share(webAddress ? 'howLink' : 'how')));
    onReady?.(made, name);
  }
  let ready = prepare(settings.name ?? '');
  await ready;
  nameRow.addEventListener('input', ({ target }) => {
    const name = /** @type {HTMLInputElement} */ (target).value.trim();
    changeSettings({ name });
    ready = prepare(name);
    ready.catch(report);
  });

  /**
   * WebKit allows copying only before the first `await` after a press.
   * @param {() => unknown} act
   */
  const whenReady = (act) => () => (latest.name === (settings.name ?? '') ? act() : ready.then(act, report));

  async function send() {
    const outcome = 'share' in navigator ? await openShareSheet({ text: latest.message }) : 'refused';
    if (outcome === 'refused') await copy(latest.message);
  }

  return { nameRow, note, send: whenReady(send), copyLink: whenReady(() => copy(latest.link)) };
}
