import { once } from 'node:events';
import { createServer } from 'node:net';
import { start, stop } from './processes.js';
import { until } from './wait.js';

/** One WebKitWebDriver, with one session on one program. */
export class WebDriver {
  #process;
  #url;

  /** `machine` is where both run: see `lan.js`. */
  async open(binary, args, env, machine = { address: '127.0.0.1', enter: [] }) {
    const port = await freePort();
    this.#url = `http://${machine.address}:${port}`;
    const [program, ...rest] = [
      ...machine.enter,
      'WebKitWebDriver',
      `--port=${port}`,
      `--host=${machine.address}`,
    ];
    this.#process = start(program, rest, {
      env: { ...env, TAURI_WEBVIEW_AUTOMATION: 'true' },
      stdio: process.env.NINELIVES_LOG ? 'inherit' : 'ignore',
    });
    await until('WebKitWebDriver', () => this.send('GET', '/status').catch(() => null));
    // With no program named, the driver opens WebKitGTK's own browser.
    const capabilities = { alwaysMatch: binary ? { 'webkitgtk:browserOptions': { binary, args } } : {} };
    const { sessionId } = await this.send('POST', '/session', { capabilities });
    this.#url += `/session/${sessionId}`;
  }

  async send(method, path, body) {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  stop() {
    stop(this.#process);
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
