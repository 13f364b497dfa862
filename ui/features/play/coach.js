/** @import { Remark } from '../../app/game.js' */
import { open } from '../../app/routes.js';
import { button } from '../../kit/button.js';
import { el, fill, focusScreen } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';

const t = translator('common');

/** The card that shows hints and reviews. While it shows, it replaces the status or result. */
export function coachCard() {
  const element = el('div', { class: 'coach-holder', role: 'status' });
  /** @type {Remark | null} */
  let current = null;

  /** @param {Remark | null} remark */
  function say(remark) {
    // A remark hides the result's buttons, so the focus must be moved from those too.
    const hadFocus = (remark ? element.parentElement : element)?.contains(document.activeElement);
    current = remark;
    element.parentElement?.classList.toggle('coaching', remark !== null);
    if (!remark) {
      fill(element);
      if (hadFocus) focusScreen();
      return;
    }
    const { topic, text, unseen, actions = [] } = remark;
    const close = button({ action: 'hush', label: t('dismiss'), icon: 'close', look: 'round' }, dismiss);
    const lesson =
      topic && button({ action: 'lesson', label: topic.label, look: 'link' }, () => open(topic.route));
    const words = el(
      'p',
      { tabindex: 0 },
      lesson,
      lesson && ' · ',
      text,
      unseen && el('span', { class: 'unseen' }, ` ${unseen}`),
    );
    const rest =
      actions.length > 1 ? [close, el('div', { class: 'actions' }, ...actions)] : [...actions, close];
    fill(element, el('section', { class: 'coach', 'data-kind': remark.kind }, words, ...rest));
    if (hadFocus) (actions[0] ?? close).focus();
  }

  /** @returns {boolean} whether there was anything to dismiss */
  function dismiss() {
    const ended = current;
    say(null);
    ended?.onDismiss?.();
    return ended !== null;
  }

  return { element, say, dismiss };
}
