// A first visit on a link of 1.6 Mbit/s with 150 ms of delay, and a later one on a slow processor.

import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { CHALLENGE } from '../support/together.js';

const [BYTES_A_MS, DELAY_MS, PACKET] = [200, 150, 4000];

const phone = await launch({ width: 360, height: 640 });

// The browser's own throttle leaves out workers, so a proxy shares the link among all requests.
let freeAt = 0;
const proxy = createServer(async ({ url }, response) => {
  const answer = await fetch(new URL(url, phone.server.url));
  const body = gzipSync(await answer.arrayBuffer());
  await sleep(DELAY_MS);
  const headers = { 'Content-Type': answer.headers.get('Content-Type') ?? '', 'Content-Encoding': 'gzip' };
  response.writeHead(answer.status, { ...headers, 'Cache-Control': 'max-age=600' });
  for (let at = 0; at < body.length; at += PACKET) {
    const packet = body.subarray(at, at + PACKET);
    freeAt = Math.max(freeAt, performance.now() - 2) + packet.length / BYTES_A_MS;
    await sleep(freeAt - performance.now());
    response.write(packet);
  }
  response.end();
}).listen(0, '127.0.0.1');

async function stranger() {
  const context = await phone.context.browser().newContext({ viewport: { width: 360, height: 640 } });
  return context.newPage();
}
const visit = (page, fragment = '') =>
  page.goto(`http://localhost:${proxy.address().port}${new URL(phone.server.url).pathname}${fragment}`, {
    waitUntil: 'commit',
  });
async function report(page, label, selector) {
  const shown = await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector);
  console.log(`${label}: ${Math.round(await shown.jsonValue())} ms`);
}

const newcomer = await stranger();
await visit(newcomer);
await report(newcomer, 'First visit, the home screen', 'main[data-screen=home]');
await newcomer.click('[data-game=cat]');
await report(newcomer, 'First visit, a board to move on', '[role=gridcell]');
await newcomer.evaluate(() => navigator.serviceWorker.ready);
await (await newcomer.context().newCDPSession(newcomer)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
await visit(newcomer);
await report(newcomer, 'A later visit, slowed 4×', 'main[data-screen=home]:not([data-early])');
await newcomer.context().close();

const friend = await stranger();
await visit(friend, `#${CHALLENGE}`);
await report(friend, 'A challenge, its invitation', 'main[data-screen=invitation]');
await report(friend, 'A challenge, its board', '[data-stat=friend]');
await friend.context().close();
await phone.quit();
proxy.close();
