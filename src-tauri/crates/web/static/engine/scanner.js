// Reads QR codes off the page's thread. It is started when the first picture comes.

import init, { readQr } from './scan.js';

const ready = init();

addEventListener('message', async ({ data: grey, ports: [port] }) => {
  // A picture that makes the decoder panic holds no code.
  port.postMessage(await ready.then(() => readQr(grey)).catch(() => null));
});
