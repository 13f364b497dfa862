import { once } from 'node:events';
import { connect } from 'node:net';

const COMMANDS = {
  '/session': 'WebDriver:NewSession',
  '/url': 'WebDriver:Navigate',
  '/execute/sync': 'WebDriver:ExecuteScript',
  '/actions': 'WebDriver:PerformActions',
  '/quit': 'Marionette:Quit',
};

/** WebDriver's commands in Firefox's own protocol, which needs no driver program: `LENGTH:JSON` over TCP. */
export class Marionette {
  #socket;
  #unread = Buffer.alloc(0);
  #waiting = new Map();
  #sent = 0;

  async open(port) {
    this.#socket = connect(port, '127.0.0.1');
    await once(this.#socket, 'data');
    this.#socket.on('data', (bytes) => this.#read(bytes));
    this.#socket.on('error', () => {});
    this.#socket.on('close', () => {
      for (const settle of this.#waiting.values()) settle({ message: 'Firefox has gone' });
    });
    await this.send('POST', '/session', {});
  }

  send(_method, path, body) {
    const text = JSON.stringify([0, ++this.#sent, COMMANDS[path], body]);
    this.#socket.write(`${Buffer.byteLength(text)}:${text}`);
    return new Promise((resolve, reject) =>
      this.#waiting.set(this.#sent, (error, result) =>
        error ? reject(new Error(`Marionette ${path}: ${error.message}`)) : resolve(result?.value),
      ),
    );
  }

  #read(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    for (;;) {
      const start = this.#unread.indexOf(':') + 1;
      const end = start + Number.parseInt(this.#unread.subarray(0, start), 10);
      if (start === 0 || this.#unread.length < end) return;
      const [, id, error, result] = JSON.parse(this.#unread.subarray(start, end));
      this.#unread = this.#unread.subarray(end);
      this.#waiting.get(id)(error, result);
      this.#waiting.delete(id);
    }
  }
}
