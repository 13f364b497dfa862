/** @import { AnyGame, AnySession } from '../../app/game.js' */

import { arriveOnce } from '../../app/arrivals.js';
import { explain } from '../../app/errors.js';
import { open } from '../../app/routes.js';
import { askKept } from '../../engine/client.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { hasMouseOrKeys } from '../../kit/input.js';
import { formatDate, translator } from '../../kit/language.js';
import { askText } from '../../kit/question.js';
import { openSheet } from '../../kit/sheet.js';
import { toast } from '../../kit/toast.js';
import { keyList } from './keys.js';
import { setLearned } from './message.js';
import { marksHelp } from './stake.js';

const t = translator('common');

const MAX_NAME = 40;

/**
 * @param {AnyGame} game
 * @param {AnySession} session
 */
function keep(game, session) {
  const question = {
    title: t('keepTitle'),
    label: t('keep'),
    note: t('keepNote'),
    value:
      session.scene.name ?? `${game.name()} ${formatDate(Date.now(), { month: 'short', day: 'numeric' })}`,
    maxLength: MAX_NAME,
  };
  askText(question, (name) =>
    askKept({ type: 'keep', game: game.id, name }).then(() => () => toast(t('keptAs', { name })), explain),
  );
}

/**
 * A button that closes the menu and presses a tool of the screen behind it.
 * @param {HTMLElement} tool
 * @param {() => Promise<unknown>} leaveMenu
 * @param {boolean} isMarked whether help would cost a record
 */
function standIn(tool, leaveMenu, isMarked) {
  const label = tool.getAttribute('aria-label') ?? tool.textContent;
  const helps = 'helps' in tool.dataset;
  const element = button({ action: tool.dataset.action ?? '', label, look: 'tool', helps }, () =>
    leaveMenu().then(() => tool.click()),
  );
  if (helps && isMarked) element.setAttribute('aria-description', t('helpMark'));
  element.prepend(...[...tool.querySelectorAll('.icon')].map((it) => it.cloneNode(true)));
  return element;
}

/**
 * The rules, the keys, and what can be done with the current game besides playing it.
 * @param {AnyGame} game
 * @param {AnySession} session
 * @param {string | undefined} mode the board's
 * @param {HTMLElement[]} tools that have no place on the screen just now
 */
export function openMenu(game, session, mode, tools) {
  const { ending, moves, isRanked, hasTwoPlayers } = session.scene;
  const sheet = openSheet('wide');
  sheet.element.toggleAttribute('data-marks-help', marksHelp(session.scene));
  /** @type {(action: 'share' | 'keep' | 'replay' | 'settings', onPress: () => unknown) => HTMLButtonElement} */
  const tool = (action, onPress) =>
    button({ action, label: t(action), icon: action, look: 'tool' }, () => {
      sheet.close();
      onPress();
    });
  const board = /** @type {const} */ ({ kind: 'board', game: game.id });
  const share = tool('share', () =>
    open({
      screen: 'share',
      subjects: ending ? { board, replay: { ...board, kind: 'replay' } } : { board },
      files: { game: game.id, scene: session.scene },
    }),
  );
  const middle = ending
    ? tool('replay', () => arriveOnce({ kind: 'history', id: ending.id }))
    : Object.assign(
        tool('keep', () => keep(game, session)),
        { disabled: moves === 0 },
      );
  // After a loss the result offers the game's own "See why" in its place.
  const review =
    game.learning &&
    ending?.outcome === 'lost' &&
    button({ action: 'review-game', label: t('review'), icon: 'review', look: 'tool' }, () => {
      sheet.close();
      arriveOnce({ kind: 'history', id: ending.id, toReview: true });
    });
  const teach = button({ action: 'teach', label: t('teach'), icon: 'bulb' }, () => {
    sheet.close();
    // The tips start on a fresh board. The game under way is kept.
    session.send({ type: 'new', keep: true }).then(() => setLearned(game, false));
  });
  /** Resolves once the scene that follows the menu's pause has come. */
  function leaveMenu() {
    sheet.close();
    return session.send({ type: game.realTime ? 'pause' : 'resume' });
  }
  const settings = tool('settings', () => open({ screen: 'settings' }));
  const rules = [
    ...game.guide.rules(session.scene, mode),
    !hasTwoPlayers && t(isRanked ? 'helpRule' : 'unranked'),
  ];
  sheet.show(
    game.name(),
    el(
      'div',
      { class: 'columns' },
      el(
        'div',
        { class: 'page' },
        el(
          'div',
          { class: 'dock' },
          ...tools.map((it) => standIn(it, leaveMenu, marksHelp(session.scene))),
          share,
          middle,
          review,
          settings,
        ),
        el(
          'section',
          { class: 'page prose' },
          el('h3', {}, t('rules')),
          ...rules.map((rule) => rule && el('p', {}, rule)),
        ),
        teach,
      ),
      hasMouseOrKeys() &&
        el('section', { class: 'page prose' }, el('h3', {}, t('keys')), keyList(game, session.scene, mode)),
    ),
  );
}
