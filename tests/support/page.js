import { until } from './wait.js';

/**
 * Reads the page. A subclass for each browser adds `evaluate(fn, ...args)`, `clickAt(point, holdMs)`
 * and `press(...keys)`, and with those everything in `players.js` works on it.
 */
export class Page {
  count(selector) {
    return this.evaluate((css) => document.querySelectorAll(css).length, selector);
  }

  waitFor(selector) {
    return until(selector, () => this.count(selector));
  }

  waitForNo(selector) {
    return until(`no ${selector}`, async () => !(await this.count(selector)));
  }

  /** The `data-` attributes of the first match, or `null`. */
  data(selector) {
    return this.evaluate((css) => {
      const element = document.querySelector(css);
      return element && { ...element.dataset };
    }, selector);
  }

  async text(selector) {
    const texts = (css) => document.querySelector(css) && [document.querySelector(css).textContent.trim()];
    return (await until(selector, () => this.evaluate(texts, selector)))[0];
  }

  /** The middle of the first match that is shown and enabled, once it is still, uncovered and ready. */
  locate(selector) {
    return until(`${selector} to be in reach`, () => this.evaluate(reachableMiddle, selector));
  }

  async click(selector, holdMs = 0) {
    await this.clickAt(await this.locate(selector), holdMs);
  }

  /** Puts a text in a box at once, as pasting does. */
  async paste(selector, text) {
    await this.click(selector);
    await this.press('Control+a');
    await this.evaluate((words) => document.execCommand('insertText', false, words), text);
  }

  async fill(selector, value) {
    await this.click(selector);
    // A tap where the last box was is a double tap, after which Control+A selects nothing in Chromium.
    await this.evaluate((css) => [...document.querySelectorAll(css)].pop().select(), selector);
    await this.press('Backspace', ...String(value));
  }
}

function reachableMiddle(css) {
  const isMoving = (element) =>
    document.getAnimations().some(({ effect, playState }) => {
      const ends = effect.getComputedTiming().endTime !== Infinity;
      const shifts = effect.getKeyframes().some((frame) => frame.transform || frame.translate);
      return ends && shifts && playState === 'running' && effect.target.contains(element);
    });
  const usable = (element) => element.getClientRects().length && !element.disabled;
  const element = [
    ...([...document.querySelectorAll('dialog[open]')].pop() ?? document).querySelectorAll(css),
  ].find(usable);
  if (!element || isMoving(element) || element.closest('[data-settling], [aria-busy=true]')) return null;
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  // A board's cells exist a frame before they are laid out.
  return width >= 8 && element.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}
