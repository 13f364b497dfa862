import { el, topSheet } from './dom.js';
import { translator } from './language.js';

const t = translator('controls');

/** A deal faster than this shows no message, which would only flicker. */
const SLOW_MS = 250;

/**
 * Says so if a deal is slow. Meanwhile the panel in front, or else `element`, is busy and takes no press.
 * @template Dealt
 * @param {Element | null} element
 * @param {Promise<Dealt>} deal
 */
export function showDealing(element, deal, words = t('dealing')) {
  const sign = el('p', { class: 'dealing', role: 'alert' }, words);
  let busy = element;
  const timer = setTimeout(() => {
    const sheet = topSheet();
    busy = sheet?.querySelector('.sheet-body') ?? element;
    busy?.setAttribute('aria-busy', 'true');
    (sheet ?? document.body).append(sign);
  }, SLOW_MS);
  return deal.finally(() => {
    clearTimeout(timer);
    busy?.removeAttribute('aria-busy');
    sign.remove();
  });
}

/** @type {<Loaded>(loading: Promise<Loaded>) => Promise<Loaded>} */
export const showLoading = (loading) => showDealing(null, loading, t('loading'));
