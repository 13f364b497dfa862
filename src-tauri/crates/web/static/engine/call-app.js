// Opens a connection to an installed app, and decides how long to wait for it.

/** @import { Opening } from './data-channel.js' */
/** @import { SyncFailure } from './types.js' */

const CONNECT_MS = 8000;
/**
 * Extra time for the player to answer the browser's permission prompt. The whole call must still fit
 * in `Timing::listening`.
 */
const QUESTION_MS = 90_000;

function localNetworkPermission() {
  const name = /** @type {PermissionName} */ ('local-network');
  // Browsers without such a prompt reject this permission's name.
  return navigator.permissions?.query({ name }).catch(() => null);
}

/**
 * Whether the browser is holding the call back for its permission prompt: it has a local address,
 * but has not tried to connect. The permission's state is not enough, because it also reads
 * `prompt` in browsers that never ask.
 * @param {RTCPeerConnection} connection
 */
function isHeldBack({ iceConnectionState, localDescription }) {
  return iceConnectionState === 'new' && Boolean(localDescription?.sdp.includes('a=candidate'));
}

/**
 * @param {boolean} wasHeldBack
 * @returns {Promise<SyncFailure>}
 */
async function whyNoAnswer(wasHeldBack) {
  if (!navigator.onLine) return 'noNetwork';
  const state = (await localNetworkPermission())?.state;
  return wasHeldBack && (state === 'denied' || state === 'prompt') ? 'permission' : 'noAnswer';
}

/**
 * @param {Opening} opening
 * @param {string} answer
 */
export async function callApp({ connection, fail }, answer) {
  const giveUp = () => fail(whyNoAnswer(isHeldBack(connection)));
  let timer = setTimeout(giveUpUnlessAsking, CONNECT_MS);

  /** @param {number} ms */
  function giveUpIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(giveUp, ms);
  }

  async function giveUpUnlessAsking() {
    const permission = await localNetworkPermission();
    // The call has ended meanwhile, or has begun and has a new timer.
    if (connection.iceConnectionState !== 'new') return;
    if (permission?.state !== 'prompt' || !isHeldBack(connection)) return giveUp();
    giveUpIn(QUESTION_MS);
    permission.onchange = () => permission.state === 'denied' && isHeldBack(connection) && giveUp();
  }

  // Restarts the timer, so that time spent on the permission prompt does not count towards the timeout.
  connection.addEventListener('iceconnectionstatechange', () => giveUpIn(CONNECT_MS), { once: true });
  connection.addEventListener(
    'connectionstatechange',
    () => connection.connectionState === 'failed' && giveUp(),
  );
  await connection.setLocalDescription(await connection.createOffer());
  await connection.setRemoteDescription({ type: 'answer', sdp: answer });
}
