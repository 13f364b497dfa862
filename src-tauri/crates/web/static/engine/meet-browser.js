// Offers a connection to another browser. The worker puts the offer in a code, and says when to give up.

/** A browser lists its own addresses at once, but may then wait for an interface that is down. */
const GATHER_MS = 1500;

/** @param {import('./data-channel.js').Opening} opening */
export async function meetBrowser({ connection, tell }) {
  connection.addEventListener('iceconnectionstatechange', () => {
    if (['connected', 'completed'].includes(connection.iceConnectionState)) tell('reached');
  });
  const gathered = new Promise((resolve) => {
    connection.addEventListener('icecandidate', ({ candidate }) => candidate || resolve(null));
    setTimeout(resolve, GATHER_MS);
  });
  await connection.setLocalDescription(await connection.createOffer());
  await gathered;
  tell({ offer: connection.localDescription?.sdp ?? '' });
}
