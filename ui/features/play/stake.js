// What help would cost. The player is asked once, and from then on a dot marks each tool that helps.

/** @import { AnyGame, AnyScene, AnySession } from '../../app/game.js' */

import { changeSettings } from '../../app/settings.js';
import { dareOf } from '../../app/sides.js';
import { button, DOUBLE_TAP_MS } from '../../kit/button.js';
import { el, setText } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { settings } from '../../kit/preferences.js';

const t = translator('common');

/** @param {AnyScene} scene */
const canCount = ({ isRanked, challenge, assisted, hasTwoPlayers }) =>
  (isRanked || Boolean(challenge)) && !assisted && !hasTwoPlayers;

/** @param {AnyScene} scene */
export const marksHelp = (scene) => canCount(scene) && Boolean(settings.knowsHelpCosts);

/**
 * @param {AnyGame} game
 * @param {AnySession} session
 */
export function stakeLine(game, session) {
  const element = el('p', { class: 'stake' });
  let askedAt = -Infinity;

  /** @param {MouseEvent} event */
  function askFirst(event) {
    const tool = /** @type {Element} */ (event.target).closest(/** @type {'button'} */ ('main [data-helps]'));
    const { scene } = session;
    if (!tool || !canCount(scene)) return;
    if (performance.now() - askedAt < DOUBLE_TAP_MS) return event.stopPropagation();
    if (settings.knowsHelpCosts) return;
    event.stopPropagation();
    askedAt = performance.now();
    changeSettings({ knowsHelpCosts: true });
    show();
    const goOn = button({ action: 'take-help', label: t('takeHelp'), look: 'primary' }, () => {
      askedAt = -Infinity;
      session.say(null);
      tool.click();
    });
    session.say({ kind: 'stake', text: t(scene.ending ? 'helpCostsLater' : 'helpCosts'), actions: [goOn] });
  }
  addEventListener('click', askFirst, { capture: true, signal: session.signal });

  function show() {
    const { scene } = session;
    const { assisted, hasTwoPlayers, ending, challenge, options } = scene;
    const state =
      ending || hasTwoPlayers ? 'none' : assisted ? 'assisted' : canCount(scene) ? 'record' : 'unranked';
    element.dataset.stake = state;
    const dare = challenge && !ending && !assisted && dareOf(game, options, challenge);
    setText(element, dare || (state === 'assisted' ? t('assisted') : ''));
    const main = element.closest('main');
    const isMarked = marksHelp(scene);
    if (!main || main.hasAttribute('data-marks-help') === isMarked) return;
    main.toggleAttribute('data-marks-help', isMarked);
    for (const tool of main.querySelectorAll(':is(.dock, .guidance, .side-tools) [data-helps]'))
      tool.setAttribute('aria-description', isMarked ? t('helpMark') : '');
  }

  return { element, show };
}
