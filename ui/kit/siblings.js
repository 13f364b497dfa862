/** @import { IconName } from './icons.js' */

import { button } from './button.js';
import { el } from './dom.js';

/**
 * A row of buttons that switch between panels.
 * @template {string} Action
 * @param {{ action: Action, label: string, icon: IconName }[]} panels
 * @param {Action} current
 * @param {(action: Action) => unknown} switchTo
 */
export function siblingBar(panels, current, switchTo) {
  const buttons = panels.map((panel) => {
    const element = button(panel, () => panel.action === current || switchTo(panel.action));
    if (panel.action === current) element.setAttribute('aria-current', 'page');
    return element;
  });
  return el('div', { class: 'siblings' }, ...buttons);
}
