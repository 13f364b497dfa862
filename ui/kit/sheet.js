/** @import { Child } from './dom.js' */
import { button } from './button.js';
import { el, fill } from './dom.js';
import { translator } from './language.js';
import { openLayer } from './layers.js';

const t = translator({ close: ['Close', '关闭'] });

/** Fires `change` when a sheet opens or closes. */
export const sheetEvents = new EventTarget();

export const isSheetOpen = () => document.querySelector('dialog[open]') !== null;

/** Opens a panel over the screen. Escape, Back and a tap outside all close it. */
export function openSheet() {
  const dialog = el('dialog', { class: 'sheet', 'aria-labelledby': 'sheet-title' });
  const close = openLayer(() => {
    dialog.close();
    dialog.remove();
    sheetEvents.dispatchEvent(new Event('change'));
  });
  dialog.addEventListener('close', close);
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => pressedOutside && event.target === dialog && close());
  document.body.append(dialog);
  return {
    close,
    /**
     * @param {string} title
     * @param {...Child} content
     */
    show(title, ...content) {
      const closer = button({ action: 'close', label: t('close'), icon: 'close', look: 'round' }, close);
      const body = el('div', { class: 'sheet-body', tabindex: -1, autofocus: true }, ...content);
      fill(dialog, el('header', {}, el('h2', { id: 'sheet-title' }, title), closer), body);
      if (dialog.open) return;
      dialog.showModal();
      sheetEvents.dispatchEvent(new Event('change'));
    },
  };
}
