// Progress and History are two pages of one panel.

import { open } from '../../app/routes.js';
import { translator } from '../../kit/language.js';
import { soleSheet } from '../../kit/sheet.js';
import { siblingBar } from '../../kit/siblings.js';

const t = translator('common');

const PAGES = /** @type {const} */ (['progress', 'history']);
const openPanel = soleSheet('tall paged wide titled-by-bar');

/**
 * @param {(typeof PAGES)[number]} current
 * @param {...HTMLElement} content
 */
export function showProgressPage(current, ...content) {
  const sheet = openPanel();
  sheet.show(t(current), ...content);
  const pages = PAGES.map((action) => ({ action, label: t(action), icon: action }));
  const heading = sheet.element.querySelector('h2');
  heading?.classList.add('unseen');
  heading?.after(siblingBar(pages, current, (screen) => open({ screen })));
  return sheet;
}
