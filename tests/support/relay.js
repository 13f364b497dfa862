import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between two apps on loopback, and holds a transfer still once `limit` bytes have passed. */
export class Relay {
  #sockets = new Set();
  #servers = [];
  #passed = 0;

  constructor(limit) {
    this.limit = limit;
  }

  get isHolding() {
    return this.#passed >= this.limit;
  }

  /** Resolves to an address that leads to the app listening on `port`. */
  async to(port) {
    const server = createServer((caller) => {
      const callee = connect(port, '127.0.0.1');
      this.#carry(caller, callee);
      this.#carry(callee, caller);
    });
    this.#servers.push(server.listen(0, '127.0.0.1').unref());
    await once(server, 'listening');
    return `127.0.0.1:${server.address().port}`;
  }

  /** Breaks every connection. New ones pass freely. */
  cut() {
    for (const socket of this.#sockets) socket.destroy();
    this.limit = Infinity;
  }

  close() {
    this.cut();
    for (const server of this.#servers) server.close();
  }

  #carry(from, to) {
    this.#sockets.add(from);
    from.on('data', (bytes) => {
      if (!this.isHolding) to.write(bytes);
      this.#passed += bytes.length;
    });
    from.on('error', () => {}).on('close', () => to.end());
  }
}
