import { Page } from './page.js';

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const moveTo = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });

/** A page behind WebDriver's commands, with a mouse and a keyboard. */
export class DrivenPage extends Page {
  constructor(driver) {
    super();
    this.driver = driver;
  }

  /** Runs a script, which the page's own policy would refuse. */
  run(script) {
    return this.driver.send('POST', '/execute/sync', { script, args: [] });
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(fn, ...args) {
    return this.driver.send('POST', '/execute/sync', { script: `return (${fn})(...arguments)`, args });
  }

  clickAt(point, holdMs = 0) {
    return this.#pointer([moveTo(point), DOWN, { type: 'pause', duration: holdMs }, UP]);
  }

  /** Clicks one point after another with no wait between them. */
  clickAll(points) {
    return this.#pointer(points.flatMap((point) => [moveTo(point), DOWN, UP]));
  }

  drag(from, ...through) {
    return this.#pointer([moveTo(from), DOWN, ...through.map(moveTo), UP]);
  }

  /** Each key is a character or a name in `KEYS`, or several joined by `+`. */
  press(...keys) {
    const actions = keys.flatMap((chord) => {
      const values = chord.split('+').map((key) => KEYS[key] ?? key);
      const downs = values.map((value) => ({ type: 'keyDown', value }));
      return [...downs, ...values.reverse().map((value) => ({ type: 'keyUp', value }))];
    });
    return this.driver.send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  #pointer(actions) {
    const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions };
    return this.driver.send('POST', '/actions', { actions: [mouse] });
  }
}
