// What the lobby and a round both show.

/** @import { LiveScene } from '../../../engine/types.js' */
import { open } from '../../../app/routes.js';
import { otherName, winStats } from '../../../app/sides.js';
import { gameById } from '../../../games/index.js';
import { button } from '../../../kit/button.js';
import { el } from '../../../kit/dom.js';
import { sentences, translator } from '../../../kit/language.js';

const t = translator('live');
const together = translator('together');

/**
 * @param {string} title
 * @param {() => void} leave
 */
export const header = (title, leave) =>
  el(
    'header',
    {},
    button({ action: 'home', label: t('leave'), icon: 'back', look: 'round' }, leave),
    el('h1', {}, title),
  );

/** @param {LiveScene} live */
export const scoreStats = (live) =>
  winStats(live.wins, {
    names: [0, 1].map((seat) => (seat === live.seat ? together('you') : otherName(live))),
  });

/** Why the two cannot play just now, or `''`. @param {LiveScene} live */
export const trouble = (live) =>
  live.contact === 'together' ? '' : t(live.contact, { who: otherName(live) });

/** Shown while only new codes can help, or may. */
export function reconnectButton() {
  const element = button({ action: 'reconnect', label: t('reconnect'), look: 'primary' }, () =>
    open({ screen: 'connect', purpose: 'friend' }),
  );
  /** @param {LiveScene} live */
  function show({ contact }) {
    element.hidden = !['silent', 'lost', 'left', 'fault'].includes(contact);
  }
  return { element, show };
}

/** What the friend would play, or else that they are being waited for, or `''`. @param {LiveScene} live */
export function describeWishes(live) {
  const [own, theirs, who] = [live.wishes[live.seat], live.wishes[1 - live.seat], otherName(live)];
  if (!theirs) return own ? t('waiting', { who }) : '';
  const game = gameById(theirs.game);
  const board = theirs.board && game.live?.boards?.().choices[theirs.board];
  const favoured = theirs.favoured === live.seat ? 'youGet' : 'theyGet';
  return sentences(
    t('wants', { who, game: [game.name(), board].filter(Boolean).join(' · ') }),
    theirs.favoured !== null && t(favoured, { who, handicap: game.live?.handicap() ?? '' }),
  );
}
