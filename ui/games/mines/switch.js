import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';

const t = translator('mines');

/** Chooses what a tap does. Each half selects itself, so a tap on the lit one changes nothing. */
export function digOrFlag() {
  const dig = button({ action: 'dig-mode', label: t('dig'), icon: 'dig', look: 'tool' }, () =>
    setFlagging(false),
  );
  const flag = button({ action: 'flag-mode', label: t('flag'), icon: 'flag', look: 'tool' }, () =>
    setFlagging(true),
  );
  /** @param {boolean} on */
  function setFlagging(on) {
    dig.setAttribute('aria-pressed', String(!on));
    flag.setAttribute('aria-pressed', String(on));
  }
  setFlagging(false);
  return {
    element: el('div', { class: 'dig-or-flag' }, dig, flag),
    isFlagging: () => flag.getAttribute('aria-pressed') === 'true',
    setFlagging,
  };
}
