// The private display's own pixels, mouse and keyboard, over the X11 protocol. Starting a program
// for each look would take longer than what is being timed.

import { once } from 'node:events';
import { connect } from 'node:net';
import { display } from './display.js';
import { sleep } from './wait.js';

const REQUESTS = { getImage: 73, queryExtension: 98, getKeyboardMapping: 101 };
const EVENTS = { keyDown: 2, keyUp: 3, buttonDown: 4, buttonUp: 5, motion: 6 };
const KEYSYMS = { ArrowUp: 0xff52 };
const FAKE_INPUT = 2;
const Z_PIXMAP = 2;

const shorts = (...values) => Buffer.from(Int16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** Ask one thing at a time: replies are matched to requests by their order. */
export class Screen {
  #socket;
  #root;
  #xtest;
  #keycodes = {};

  static async open() {
    const screen = new Screen();
    await screen.#connect((await display()).DISPLAY.slice(1));
    return screen;
  }

  /** The colours in a box, row by row, as 0xRRGGBB. */
  async pixels({ x, y, width = 1, height = 1 }) {
    this.#send(REQUESTS.getImage, Z_PIXMAP, longs(this.#root), shorts(x, y, width, height), longs(0xffffff));
    const { body } = await this.#reply();
    return Array.from({ length: width * height }, (_, index) => body.readUIntLE(index * 4, 3));
  }

  /** Looks at a box until its colours pass a test, and gives that moment by `performance.now()`. */
  async when(what, box, holds) {
    const deadline = performance.now() + 30_000;
    while (!holds(await this.pixels(box))) {
      if (performance.now() > deadline) throw new Error(`Timed out waiting for ${what}`);
      await sleep(1);
    }
    return performance.now();
  }

  moveMouse(point) {
    this.#fake(EVENTS.motion, 0, point);
  }

  setButton(isDown) {
    this.#fake(isDown ? EVENTS.buttonDown : EVENTS.buttonUp, 1);
  }

  tapKey(name) {
    for (const event of [EVENTS.keyDown, EVENTS.keyUp]) this.#fake(event, this.#keycodes[name]);
  }

  async #connect(number) {
    this.#socket = connect(`/tmp/.X11-unix/X${number}`);
    this.#socket.write(shorts('l'.charCodeAt(0), 11, 0, 0, 0, 0));
    const greeting = await this.#read(8);
    if (greeting[0] !== 1) throw new Error('The display refused the connection');
    const setup = await this.#read(greeting.readUInt16LE(6) * 4);
    const [vendorBytes, formats] = [Math.ceil(setup.readUInt16LE(16) / 4) * 4, setup[21]];
    this.#root = setup.readUInt32LE(32 + vendorBytes + 8 * formats);

    this.#send(REQUESTS.queryExtension, 0, shorts(5, 0), Buffer.from('XTEST\0\0\0'));
    this.#xtest = (await this.#reply()).head[9];

    const [first, last] = [setup[26], setup[27]];
    this.#send(REQUESTS.getKeyboardMapping, 0, Buffer.from([first, last - first + 1, 0, 0]));
    const { head, body } = await this.#reply();
    for (const [name, keysym] of Object.entries(KEYSYMS))
      this.#keycodes[name] = first + Math.floor(body.indexOf(longs(keysym)) / 4 / head[1]);
  }

  #fake(event, detail, { x, y } = { x: 0, y: 0 }) {
    const what = Buffer.from([event, detail, 0, 0]);
    this.#send(this.#xtest, FAKE_INPUT, what, longs(0, this.#root, 0, 0), shorts(x, y), longs(0, 0));
  }

  #send(opcode, detail, ...parts) {
    const body = Buffer.concat(parts);
    this.#socket.write(Buffer.concat([Buffer.from([opcode, detail]), shorts(1 + body.length / 4), body]));
  }

  async #reply() {
    for (;;) {
      const head = await this.#read(32);
      if (head[0] === 0) throw new Error(`X error ${head[1]} on request ${head[10]}`);
      // Anything else is an event that every client gets.
      if (head[0] === 1) return { head, body: await this.#read(head.readUInt32LE(4) * 4) };
    }
  }

  async #read(length) {
    for (;;) {
      const bytes = length ? this.#socket.read(length) : Buffer.alloc(0);
      if (bytes) return bytes;
      await once(this.#socket, 'readable');
    }
  }
}
