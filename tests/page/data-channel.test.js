// How long the web app waits for a call, with the browser and the clock simulated.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { openDataChannel } from '../../src-tauri/crates/web/static/engine/data-channel.js';

/** Places a call. Without a `state`, the browser does not know the permission. */
async function call(t, { state, hasAddress = true }) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const [permission, channel, told] = [{ state }, {}, []];
  const connection = Object.assign(new EventTarget(), {
    iceConnectionState: 'new',
    localDescription: { sdp: hasAddress ? 'v=0\r\na=candidate:1' : 'v=0' },
    createDataChannel: () => channel,
    createOffer() {},
    setLocalDescription() {},
    setRemoteDescription() {},
    close: () => Object.assign(connection, { iceConnectionState: 'closed' }),
  });
  const query = async () => (state ? permission : Promise.reject(new TypeError('No such permission')));
  Object.defineProperties(globalThis, {
    navigator: { value: { onLine: true, permissions: { query } }, configurable: true },
    RTCPeerConnection: { value: new Proxy(Object, { construct: () => connection }), configurable: true },
  });
  const port = { postMessage: (message) => told.push(message.ended ?? message) };
  await openDataChannel({ answer: 'v=0', silenceMs: 15_000, port }, new AbortController().signal);
  return {
    open: () => channel.onopen(),
    decide(answer) {
      permission.state = answer;
      permission.onchange?.();
    },
    begin() {
      connection.iceConnectionState = 'checking';
      connection.dispatchEvent(new Event('iceconnectionstatechange'));
    },
    /** All that the worker has been told, this many seconds later. */
    async after(seconds) {
      for (let second = 0; second < seconds; second++) {
        t.mock.timers.tick(1000);
        await settle();
      }
      return told;
    },
  };
}

for (const state of [undefined, 'granted', 'prompt']) {
  test(`a call that goes out unanswered fails in 8 s, with the permission ${state}`, async (t) => {
    const browser = await call(t, { state });
    browser.begin();
    assert.deepEqual(await browser.after(7), []);
    assert.deepEqual(await browser.after(1), ['noAnswer']);
  });
}

test('a browser with no address to call from is not taken to be asking', async (t) => {
  const browser = await call(t, { state: 'prompt', hasAddress: false });
  assert.deepEqual(await browser.after(8), ['noAnswer']);
});

for (const seconds of [7, 60]) {
  test(`a call that is allowed after ${seconds} s still has its 8 s`, async (t) => {
    const browser = await call(t, { state: 'prompt' });
    await browser.after(seconds);
    browser.decide('granted');
    browser.begin();
    await browser.after(7);
    browser.open();
    assert.deepEqual(await browser.after(14), ['ready']);
  });
}

test('a refusal ends the wait at once', async (t) => {
  const browser = await call(t, { state: 'prompt' });
  await browser.after(30);
  browser.decide('denied');
  assert.deepEqual(await browser.after(1), ['permission']);
});

test('a question left unanswered is named before the two minutes of a tap are over', async (t) => {
  const browser = await call(t, { state: 'prompt' });
  assert.deepEqual(await browser.after(100), ['permission']);
});
