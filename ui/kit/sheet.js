/** @import { Child } from './dom.js' */
import { button } from './button.js';
import { el, fill, focusScreen, refill, setText, topSheet } from './dom.js';
import { translator } from './language.js';
import { openLayer } from './layers.js';

const t = translator('controls');

/** Fires `change` when a sheet opens or closes. */
export const sheetEvents = new EventTarget();

/**
 * For a panel of which there is one at most. Gives an `openSheet` that first closes the one before.
 * @param {string} look
 */
export function soleSheet(look) {
  /** @type {ReturnType<typeof openSheet> | undefined} */
  let sheet;
  return () => {
    const replaces = sheet?.signal.aborted === false;
    sheet?.close();
    sheet = openSheet(replaces ? `${look} in-place` : look);
    return sheet;
  };
}

/**
 * Opens a panel over the screen, or over another panel. Escape, Back and a tap outside all close it.
 * @param {string} [look] more class names
 */
export function openSheet(look = '') {
  const lifetime = new AbortController();
  const dialog = el('dialog', { class: `sheet ${look}` });
  const close = openLayer(() => {
    lifetime.abort();
    dialog.close();
    dialog.remove();
    if (!topSheet() && document.activeElement === document.body) focusScreen();
    sheetEvents.dispatchEvent(new Event('change'));
  });
  dialog.addEventListener('close', close);
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => pressedOutside && event.target === dialog && close());
  document.body.append(dialog);
  const body = el('div', { class: 'sheet-body', tabindex: -1, autofocus: true });
  const [header, heading] = [el('header'), el('h2')];
  fill(dialog, header, body);
  return {
    element: dialog,
    close,
    /** @param {string} title */
    rename(title) {
      dialog.setAttribute('aria-label', title);
      setText(heading, title);
    },
    /** Aborts when the sheet closes. */
    signal: lifetime.signal,
    /**
     * @param {string} title
     * @param {...Child} content
     */
    show(title, ...content) {
      const closer = button({ action: 'close', label: t('close'), icon: 'close', look: 'round' }, close);
      fill(header, heading, closer);
      refill(body, ...content);
      this.rename(title);
      if (dialog.open || !dialog.isConnected) return;
      dialog.showModal();
      sheetEvents.dispatchEvent(new Event('change'));
    },
  };
}
