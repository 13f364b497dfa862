// Carries one connection's frames between the worker and another device. It reads none of them.

/** @import { FromPage, ToPage } from './link.js' */
/** @import { SyncFailure } from './types.js' */
import { callApp } from './call-app.js';
import { meetBrowser } from './meet-browser.js';

/**
 * @typedef {object} Call
 * @property {string} [answer] stands in for what signalling would bring back from an installed app. Without it,
 *   the connection is offered to another browser.
 * @property {number} [heartbeatMs] how often to show that this end is still there
 * @property {number} silenceMs
 * @property {MessagePort} port
 */

/**
 * What the two ways of opening a connection are given.
 * @typedef {object} Opening
 * @property {RTCPeerConnection} connection
 * @property {(message: FromPage) => void} tell
 * @property {(cause: SyncFailure | Promise<SyncFailure>) => void} fail does nothing once the channel has opened
 */

const MAX_BUFFERED = 2 ** 19;
/** How long the last frames may take to leave. */
const LINGER_MS = 2000;

/**
 * @param {Call} call
 * @param {AbortSignal} signal hangs up
 */
export async function openDataChannel(call, signal) {
  try {
    const opening = carry(new RTCPeerConnection(), call, signal);
    await (call.answer ? callApp(opening, call.answer) : meetBrowser(opening));
  } catch (error) {
    console.error('Could not place a call:', error);
    call.port.postMessage({ ended: 'noWebRtc' });
  }
}

/**
 * @param {RTCPeerConnection} connection
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Opening}
 */
function carry(connection, { port, heartbeatMs, silenceMs }, signal) {
  const channel = connection.createDataChannel('', { negotiated: true, id: 0 });
  Object.assign(channel, { binaryType: 'arraybuffer', bufferedAmountLowThreshold: MAX_BUFFERED });
  /** @param {FromPage} message */
  const tell = (message) => port.postMessage(message);
  let [hasOpened, hasEnded, timer, heartbeat] = [false, false, 0, 0];

  /** @param {SyncFailure | Promise<SyncFailure>} cause */
  async function end(cause) {
    if (hasEnded) return;
    hasEnded = true;
    clearTimeout(timer);
    clearInterval(heartbeat);
    signal.removeEventListener('abort', breakOff);
    connection.close();
    tell({ ended: await cause });
  }
  const breakOff = () => end('interrupted');

  /** @param {number} ms */
  function endIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(breakOff, ms);
  }

  signal.addEventListener('abort', breakOff);
  channel.onopen = () => {
    hasOpened = true;
    endIn(silenceMs);
    if (heartbeatMs)
      heartbeat = setInterval(() => channel.readyState === 'open' && channel.send('.'), heartbeatMs);
    tell('ready');
  };
  channel.onmessage = ({ data }) => {
    endIn(silenceMs);
    if (data instanceof ArrayBuffer) tell(data);
  };
  channel.onbufferedamountlow = () => tell('ready');
  channel.onclose = () => end(hasOpened ? 'interrupted' : 'noAnswer');
  connection.onconnectionstatechange = () =>
    hasOpened && connection.connectionState === 'failed' && breakOff();
  port.onmessage = (/** @type {MessageEvent<ToPage>} */ { data }) => {
    if (data === 'hangUp') {
      channel.close();
      endIn(hasOpened ? LINGER_MS : 0);
    } else if ('answer' in data) {
      connection.setRemoteDescription({ type: 'answer', sdp: data.answer }).catch(() => end('damagedCode'));
    } else if (channel.readyState === 'open') {
      channel.send(data);
      if (channel.bufferedAmount <= MAX_BUFFERED) tell('ready');
    }
  };
  return { connection, tell, fail: (cause) => hasOpened || end(cause) };
}
