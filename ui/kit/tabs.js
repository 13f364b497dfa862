/** @import { Child } from './dom.js' */
import { el, fill } from './dom.js';
import { segments } from './form.js';

/**
 * A row of choices, and the page that the chosen one fills.
 * @param {{ name: string, label: string, choices: Record<string, string>, first: string }} spec
 * @param {(choice: string) => Child[] | Promise<Child[]>} build
 */
export function tabs({ name, label, choices, first }, build) {
  const bar = el('div', { role: 'radiogroup', 'aria-label': label }, segments(name, choices, first));
  const page = el('div', { class: 'page', tabindex: 0, role: 'group', 'aria-label': label });
  let chosen = first;
  async function refresh() {
    const wanted = chosen;
    const content = await build(wanted);
    if (wanted === chosen) fill(page, ...content);
  }
  bar.addEventListener('change', async ({ target }) => {
    chosen = /** @type {HTMLInputElement} */ (target).value;
    await refresh();
    page.scrollTop = 0;
  });
  return { bar, page, refresh };
}
