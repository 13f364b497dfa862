// What the app's links lead to.

/** @import { Route } from './route.js' */
import { arrive } from './arrivals.js';
import { open } from './routes.js';

/**
 * @param {string} text
 * @returns {Route | null} for a link that brings progress, pairs, or leads to a game or a day's boards
 */
export function routeOfLink(text) {
  const moving = text.match(/#bring(?:\/(\S+)|(?![\w-]))/i);
  if (moving) return { screen: 'bringProgress', next: moving[1] ? `#${moving[1]}` : null };
  if (/(ninelives:\/\/|#)(pair|friend)\/|9LVM/i.test(text)) return { screen: 'pair', link: text };
  const game = text.match(/(?:ninelives:\/\/|#)play\/(\w+)/i)?.[1];
  if (game) return { screen: 'play', game };
  if (/(ninelives:\/\/|#)daily\/today/i.test(text)) return { screen: 'daily' };
  const day = text.match(/(?:ninelives:\/\/|#)daily\/(W?\d{4}-\d\d-\d\d)/i)?.[1].toUpperCase();
  return day ? { screen: 'daily', day, isLinked: true } : null;
}

/** @param {string} text */
export const isLink = (text) => /9LVS|ninelives:/i.test(text) || routeOfLink(text) !== null;

/** The fragment of the last board, replay or day that a link has opened. */
let cameBy = '';

/** @param {string} link */
export function openLink(link) {
  cameBy = link.match(/#(?:bring\/)?((?:9LVS|daily\/)\S+)/i)?.[1] ?? cameBy;
  const route = routeOfLink(link);
  return route ? open(route) : arrive({ kind: 'code', text: link });
}

/** The end of the address by which a player moves to another browser. */
export const movingFragment = () => (cameBy ? `#bring/${cameBy}` : '#bring');
