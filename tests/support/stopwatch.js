// Times a move from the display's own mouse or keyboard to the display's own pixels.

import { action, cell, grid } from './players.js';
import { sleep, until } from './wait.js';

/** Varied, so that the input falls anywhere within a frame. */
const aboutMs = (ms) => sleep(ms + Math.random() * 17);
const same = (a, b) => a.every((colour, index) => colour === b[index]);

export class Stopwatch {
  /** `screen` is a `Screen` on which `page` covers the middle. */
  static async over(page, screen) {
    await page.evaluate(() =>
      addEventListener('pointermove', ({ clientX, clientY }) => {
        window.pointerAt = [clientX, clientY];
      }),
    );
    const middle = { x: 800, y: 600 };
    screen.moveMouse({ x: 790, y: 590 });
    await sleep(100);
    screen.moveMouse(middle);
    await sleep(300);
    const [x, y] = await until('the pointer', () => page.evaluate(() => window.pointerAt));
    return Object.assign(new Stopwatch(), { page, screen, origin: { x: middle.x - x, y: middle.y - y } });
  }

  /** From the button's release until the cell shows the move: its light going out does not count. */
  async tap(at) {
    const { screen } = this;
    const { x, y, width, height } = await this.#box(cell(at));
    const line = { x: x + width * 0.15, y: y + height / 2, width: Math.floor(width * 0.7) };
    const resting = await screen.pixels(line);
    screen.moveMouse({ x: x + width / 2, y: line.y });
    screen.setButton(true);
    await screen.when('the cell to light', line, (now) => !same(now, resting));
    await aboutMs(50);
    const pressed = await screen.pixels(line);
    const began = performance.now();
    screen.setButton(false);
    return (await screen.when('the move', line, (now) => !same(now, resting) && !same(now, pressed))) - began;
  }

  /** A wall far from the cat, which so cannot change the cell's pixels. */
  async wall() {
    await this.#renewIfOver();
    const cells = await grid(this.page);
    const cat = cells.find(({ state }) => state === 'cat').at;
    const distance = ({ at }) => Math.hypot(at[0] - cat[0], at[1] - cat[1]);
    const free = cells.filter(({ state }) => state === 'free');
    return this.tap(free.sort((a, b) => distance(b) - distance(a))[0].at);
  }

  async dig() {
    await this.#renewIfOver();
    return this.tap((await grid(this.page)).find(({ state }) => state === 'covered').at);
  }

  /** The key that starts a snake. A later turn waits for the next tick, by the rules. */
  async steer({ rows, cols }) {
    await this.#renew();
    const board = await this.#box('.board');
    const [row, col] = (await this.page.data('.board')).head.split(',').map(Number);
    const size = Math.floor(Math.min((board.width - 20) / cols, (board.height - 22) / rows));
    const line = {
      x: board.x + board.width / 2 + (col + 0.5 - cols / 2) * size,
      y: board.y + board.height / 2 + (row - 0.5 - rows / 2) * size,
      height: 2 * size,
    };
    const waiting = await this.screen.pixels(line);
    const began = performance.now();
    this.screen.tapKey('ArrowUp');
    return (await this.screen.when('the snake to move', line, (now) => !same(now, waiting))) - began;
  }

  async #renewIfOver() {
    await aboutMs(150);
    if (await this.page.count(`${action('hint')}:disabled`)) await this.#renew();
  }

  async #renew() {
    await this.page.evaluate((css) => document.querySelector(css).click(), action('new'));
    await aboutMs(450);
  }

  async #box(selector) {
    const measure = (css) => document.querySelector(css).getBoundingClientRect().toJSON();
    const { x, y, width, height } = await this.page.evaluate(measure, selector);
    return { x: this.origin.x + x, y: this.origin.y + y, width, height };
  }
}
