// Carries one call's frames between the worker and an installed app. It reads none of them.

/** @import { FromPage, ToPage } from './link.js' */
/** @import { SyncFailure } from './types.js' */

/**
 * `answer` stands in for what signalling would bring back from the app.
 * @typedef {{ answer: string, silenceMs: number, port: MessagePort }} Call
 */

/** Time enough to answer the browser's question about the local network. */
const CONNECT_MS = 8000;
const MAX_BUFFERED = 2 ** 19;
/** How long the last frames may take to leave. */
const LINGER_MS = 2000;

/** @returns {Promise<SyncFailure>} */
async function whyNoAnswer() {
  if (!navigator.onLine) return 'noNetwork';
  const name = /** @type {PermissionName} */ ('local-network-access');
  // Only browsers that ask the player know this name.
  const permission = await navigator.permissions?.query({ name }).catch(() => null);
  return permission?.state === 'denied' ? 'permission' : 'noAnswer';
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal hangs up
 */
export async function openDataChannel({ answer, silenceMs, port }, signal) {
  try {
    const connection = new RTCPeerConnection();
    const hangUp = () => connection.close();
    signal.addEventListener('abort', hangUp);
    carry(connection, port, silenceMs, () => signal.removeEventListener('abort', hangUp));
    await connection.setLocalDescription(await connection.createOffer());
    await connection.setRemoteDescription({ type: 'answer', sdp: answer });
  } catch (error) {
    console.error('Could not place a call:', error);
    port.postMessage({ ended: 'noWebRtc' });
  }
}

/**
 * @param {RTCPeerConnection} connection
 * @param {MessagePort} port
 * @param {number} silenceMs
 * @param {() => void} onEnd
 */
function carry(connection, port, silenceMs, onEnd) {
  const channel = connection.createDataChannel('', { negotiated: true, id: 0 });
  Object.assign(channel, { binaryType: 'arraybuffer', bufferedAmountLowThreshold: MAX_BUFFERED });
  /** @param {FromPage} message */
  const tell = (message) => port.postMessage(message);
  let hasOpened = false;
  let timer = setTimeout(end, CONNECT_MS);

  async function end() {
    clearTimeout(timer);
    connection.close();
    onEnd();
    tell({ ended: hasOpened ? 'interrupted' : await whyNoAnswer() });
  }

  /** @param {number} ms */
  function endIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(end, ms);
  }

  channel.onopen = () => {
    hasOpened = true;
    endIn(silenceMs);
    tell('ready');
  };
  channel.onmessage = ({ data }) => {
    endIn(silenceMs);
    if (data instanceof ArrayBuffer) tell(data);
  };
  channel.onbufferedamountlow = () => tell('ready');
  channel.onclose = end;
  connection.onconnectionstatechange = () => connection.connectionState === 'failed' && end();
  port.onmessage = (/** @type {MessageEvent<ToPage>} */ { data }) => {
    if (channel.readyState !== 'open') return;
    if (data === 'hangUp') {
      channel.close();
      return endIn(LINGER_MS);
    }
    channel.send(data);
    if (channel.bufferedAmount <= MAX_BUFFERED) tell('ready');
  };
}
