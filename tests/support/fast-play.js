import { closePanel, openPanel } from './players.js';

/** A field on which every dig but in the mined rows opens one cell. */
export const STRIPES = Array.from({ length: 10 }, (_, row) => (row % 3 === 1 ? '*' : '.').repeat(9)).join(
  '\n',
);

/** Its safe cells, but for the last row, so that the game does not end. */
export const STRIPE_CELLS = [0, 2, 3, 5, 6].flatMap((row) =>
  Array.from({ length: 9 }, (_, col) => [row, col]),
);

/** Fires a paste or a drop at the page, with a text or a file's bytes. */
export async function bring(page, type, content) {
  // The home screen is drawn before the rest of the page has loaded.
  if (await page.count('body:not(:has(dialog)) main[data-screen=home]'))
    await openPanel(page, 'settings').then(() => closePanel(page));
  await page.evaluate(
    (type, content) => {
      const data = new DataTransfer();
      if (typeof content === 'string') data.setData('text/plain', content);
      else data.items.add(new File([new Uint8Array(content)], 'brought'));
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    type,
    typeof content === 'string' ? content : [...content],
  );
}

/** Opens the calendar by its link, since a newcomer's home screen has no way to it. */
export async function openCalendar(page) {
  await bring(page, 'paste', '#daily/today');
  await page.waitFor('dialog[open] .calendar');
}
