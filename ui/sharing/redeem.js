import { askShare } from '../engine/client.js';
import { translator } from '../kit/language.js';
import { askText } from '../kit/question.js';
import { explain, report } from '../screens/errors.js';
import { follow } from '../screens/navigation.js';

const t = translator('redeem');

/** @param {string} text */
const isPairing = (text) => /ninelives:\/\/pair\//i.test(text);

/** @param {string} link */
const pair = async (link) => (await import('../sync/devices.js')).offerToPair(link);

export function openRedeem() {
  askText({ title: t('title'), label: t('open'), note: t('note') }, async (text) => {
    if (isPairing(text)) return () => pair(text);
    return askShare({ type: 'redeem', text }).then((opened) => () => follow(opened), explain);
  });
}

/** @param {string} link one that the system has handed over */
export function openLink(link) {
  if (isPairing(link)) pair(link);
  else askShare({ type: 'redeem', text: link }).then(follow, report);
}
